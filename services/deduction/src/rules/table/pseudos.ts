/** Two for each seat of the largest table. Words of music, which need no translation and pass for nobody's name. */
export const PSEUDOS: readonly string[] = `
  Adagio Allegro Andante Arioso Banjo Bongo Calypso Cantabile Coda Concerto Crescendo Disco
  Falsetto Fandango Flamenco Glissando Gong Gospel Impromptu Intermezzo Jazz Kazoo Largo Legato
  Maestro Mambo Marimba Mazurka Nocturne Ocarina Oratorio Piccolo Pizzicato Polka Presto Requiem
  Rondo Rumba Salsa Scherzo Soprano Staccato Swing Tango Tempo Toccata Tuba Vibrato`
  .trim()
  .split(/\s+/);
