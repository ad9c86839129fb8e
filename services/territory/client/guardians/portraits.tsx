import type { JSX } from "preact";
import { Eyes, type Mood, Mouth, OUTLINE } from "./features.tsx";

export function Captain({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      <path d="M12 102c2-18 16-23 38-23s36 5 38 23z" fill="#24407f" />
      <path d="M38 79l12 20 12-20z" fill="#f4ecd8" />
      <path d="M39 78l11 8 11-8 1 6-8 5 3 11-7-5-7 5 3-11-8-5z" fill="#e0564c" />
      <path d="M27 38c-11 5-11 15-7 19-5 8 2 16 11 13h38c9 3 16-5 11-13 4-4 4-14-7-19z" fill="#dfe3f0" />
      <ellipse cx="50" cy="55" rx="22" ry="24" fill="#b9774e" />
      <circle cx="27" cy="66" r="3.6" fill="none" stroke="#f3cf74" stroke-width="2" />
      <path d="M33 63h5M62 63h5" stroke="#d9705c" stroke-width="5" opacity=".7" />
      <Eyes mood={mood} y={54} apart={9.5} size={4.4} iris="#3d7f6a" brow="#eef1fa" />
      <path d="M48 62q2 2 4 0" fill="none" />
      <Mouth mood={mood} y={68} />
      <path d="M26 33C12 22 28 9 50 9s38 13 24 24z" fill="#f7f3e6" />
      <path d="M26 29q24-5 48 0v7H26z" fill="#24407f" />
      <path d="M23 38q27-9 54 0-27 8-54 0z" fill="#141c40" />
      <path d="M50 13l2.4 5.2 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6-4.2-3.8 5.6-.6z" fill="#f3cf74" />
    </>
  );
}

export function MothQueen({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      {["", "matrix(-1 0 0 1 100 0)"].map((mirror) => (
        <g key={mirror} transform={mirror}>
          <path d="M40 72C24 30 2 26-2 44c-2 14 6 24 14 28-10 8-4 26 10 24z" fill="#8f6be0" />
          <circle cx="13" cy="50" r="7" fill="#f3cf74" />
          <circle cx="13" cy="50" r="3" fill="#35206f" stroke="none" />
          <path d="M41 32C26 32 19 22 20 12c13 0 21 8 21 20z" fill="#f6dfae" />
          <path d="M41 32L24 16m6 6l-6 1m6-1v-6m5 11l-6 1m6-1v-6" fill="none" stroke="#a87b3c" stroke-width="1" />
        </g>
      ))}
      <path d="M24 102l-3-13 8-1-3-10 10 1 14-6 14 6 10-1-3 10 8 1-3 13z" fill="#fff6e6" />
      <path d="M28 52c0-30 44-30 44 0 0 16-13 28-22 28S28 68 28 52z" fill="#dccbff" />
      <path d="M27 52c-3-32 49-32 46 0-3-9-13-12-23-10-10-2-20 1-23 10z" fill="#5b3fb0" />
      <path d="M39 32l-2-14 8 6 5-11 5 11 8-6-2 14z" fill="#f3cf74" />
      <path d="M34 66h4M62 66h4" stroke="#f2a0d0" stroke-width="4" />
      <Eyes mood={mood} y={56} apart={10} size={5.6} iris="#b0489f" brow="#5b3fb0" />
      <Mouth mood={mood} y={69} />
      <circle cx="50" cy="90" r="4.5" fill="#8cf0ff" />
    </>
  );
}

export function BrassSentinel({ mood }: { mood: Mood }): JSX.Element {
  const lid = { calm: "M33 44q17-17 34 0-17-7-34 0z", sorry: "M31 50q-1-20 19-19 20-1 19 19-19-11-38 0z" };
  return (
    <>
      <circle
        cx="50"
        cy="48"
        r="36"
        fill="none"
        stroke="#9a6f26"
        stroke-width="11"
        stroke-dasharray="9 9.85"
        stroke-linecap="butt"
      />
      <path d="M10 102c2-14 14-19 40-19s38 5 40 19z" fill="#555a98" />
      <path d="M39 76h22v12H39z" fill="#9a6f26" />
      <circle cx="50" cy="50" r="32" fill="#e6bd62" />
      <path d="M25 40a27 27 0 0117-16" fill="none" stroke="#fff2c2" stroke-width="3" />
      <path d="M23 55h.1M77 55h.1M50 23h.1" stroke="#7a5418" stroke-width="4" />
      <circle cx="50" cy="47" r="18" fill="#1c1436" stroke="#7a5418" stroke-width="3" />
      {mood === "glad" ? (
        <path d="M39 51q11-17 22 0" fill="none" stroke="#8cf0ff" stroke-width="5" />
      ) : (
        <>
          <g class="territory-blink" stroke="none">
            <circle cx="50" cy="48" r="13" fill="#fff6e6" />
            <circle cx="50" cy="49" r="9" fill="#ff7a3a" />
            <ellipse cx="50" cy="49" rx="3" ry="6.5" fill={OUTLINE} />
            <circle cx="45.5" cy="46" r="2" fill="#fff" />
          </g>
          <path d={lid[mood]} fill="#c2953f" />
        </>
      )}
      <path
        d={{ calm: "M39 72h22", glad: "M38 69q12 11 24 0", sorry: "M40 75q10-7 20 0" }[mood]}
        fill="none"
        stroke-width="5"
        stroke-dasharray="3.5 1.2"
        stroke-linecap="butt"
      />
    </>
  );
}

export function StarGleaner({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      <path d="M12 102c2-18 16-23 38-23s36 5 38 23z" fill="#1f7f8c" />
      <path d="M28 48l-12-3 4 12 9 5zM72 48l12-3-4 12-9 5z" fill="#f2c29b" />
      <ellipse cx="50" cy="55" rx="23" ry="23" fill="#f2c29b" />
      <path
        d="M27 58c-5 14 2 20 6 22 0 9 8 10 10 12l7 7 7-7c2-2 10-3 10-12 4-2 11-8 6-22-6 9-14 7-23 6-9 1-17 3-23-6z"
        fill="#f4f6ff"
      />
      <Eyes mood={mood} y={53} apart={10} size={4.2} iris="#3a78c9" brow="#f4f6ff" />
      <g fill="none" stroke="#b9892f" stroke-width="1.8">
        <circle cx="40" cy="53" r="7.8" />
        <circle cx="60" cy="53" r="7.8" />
      </g>
      <ellipse cx="50" cy="62" rx="5" ry="4.2" fill="#ec9580" />
      <Mouth mood={mood} y={72} />
      <path d="M27 36C30 12 52 2 68 10c8 4 12 12 12 20-4-6-8-8-11-8l4 14z" fill="#2f55c4" />
      <path d="M24 41q26-9 52 0v-7q-26-9-52 0z" fill="#f3cf74" />
      <path d="M44 20h.1M55 15h.1M59 24h.1" stroke="#fff2c2" stroke-width="3" />
      <path d="M82 25l2.4 5.2 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6-4.2-3.8 5.6-.6z" fill="#fff2c2" />
    </>
  );
}
