import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reducedMotion } from "../motion.ts";
import stand from "./orrery-stand.svg";

/** How flat a circle looks from where we stand. */
const TILT = 0.3;
const SUN_Y = -62;
const FRAME_MS = 40;

const PLANETS = [
  { orbit: 58, armY: 0, size: 7, yearS: 14, start: 0.6, colour: "#c9b8a4" },
  { orbit: 88, armY: 12, size: 10, yearS: 23, start: 3.5, colour: "#f0a86e" },
  { orbit: 120, armY: 24, size: 13, yearS: 37, start: 2.2, colour: "#5fb4f0", hasMoon: true },
  { orbit: 150, armY: 36, size: 9, yearS: 58, start: 5.3, colour: "#e8705f" },
  { orbit: 178, armY: 48, size: 15, yearS: 95, start: 0.35, colour: "#bda2ff", hasRing: true },
];

/** The instrument itself, slowly turning. It takes the width of its parent. */
export function Orrery(): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  const isStill = reducedMotion.value;
  useEffect(() => {
    if (isStill) return undefined;
    const timer = setInterval(() => document.hidden || setSeconds((last) => last + FRAME_MS / 1000), FRAME_MS);
    return () => clearInterval(timer);
  }, [isStill]);

  const arms = PLANETS.map((planet) => {
    const angle = planet.start - (2 * Math.PI * seconds) / planet.yearS;
    return { ...planet, x: Math.cos(angle) * planet.orbit, depth: Math.sin(angle) * planet.orbit * TILT, seconds };
  }).sort((one, other) => one.depth - other.depth);

  return (
    <svg class="orrery" width="100%" viewBox="-220 -190 440 380" aria-hidden="true">
      <defs>
        <radialGradient id="orrery-shade" cx="0.34" cy="0.28" r="0.8">
          <stop stop-color="#fff" stop-opacity="0.65" />
          <stop offset="0.4" stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-color="#080c20" stop-opacity="0.85" />
        </radialGradient>
        <radialGradient id="orrery-sun" cx="0.4" cy="0.35" r="0.7">
          <stop stop-color="#fffdf0" />
          <stop offset="0.45" stop-color="#ffd977" />
          <stop offset="1" stop-color="#e08a26" />
        </radialGradient>
      </defs>
      <image href={stand} x="-220" y="-190" width="440" height="380" />
      {arms.map((arm) => arm.depth < 0 && <Arm key={arm.orbit} {...arm} />)}
      <path d={`M0 ${SUN_Y}V58`} stroke="#b98a35" stroke-width="7" />
      <path d={`M-1 ${SUN_Y}V58`} stroke="#fbe7a9" stroke-width="2" />
      {PLANETS.map(({ armY }) => (
        <rect key={armY} x="-9" y={armY - 3} width="18" height="7" rx="3" fill="#e6bd62" stroke="#7a561b" />
      ))}
      <circle cy={SUN_Y} r="32" fill="url(#orrery-sun)" />
      {arms.map((arm) => arm.depth >= 0 && <Arm key={arm.orbit} {...arm} />)}
    </svg>
  );
}

type ArmProps = (typeof PLANETS)[number] & { x: number; depth: number; seconds: number };

function Arm({ x, depth, armY, size, colour, hasMoon, hasRing, seconds }: ArmProps): JSX.Element {
  const rod = `M0 ${armY}L${x} ${armY + depth}V${SUN_Y + depth}`;
  const moon = hasMoon && <circle cx={Math.cos(seconds) * 22} cy={Math.sin(seconds) * 7} r="3.5" fill="#f5efdf" />;
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={rod} stroke="#7a561b" stroke-width="4" />
      <path d={rod} stroke={depth < 0 ? "#c79a45" : "#f3d488"} stroke-width="2" />
      <circle cx={x} cy={armY + depth} r="3.5" fill="#e6bd62" />
      <g transform={`translate(${x} ${SUN_Y + depth}) scale(${1 + depth / 400}) rotate(-16)`}>
        {moon}
        {hasRing && <ellipse rx="27" ry="7" stroke="#c79a45" stroke-width="3" />}
        <circle r={size} fill={colour} />
        <circle r={size} fill="url(#orrery-shade)" />
        {hasRing && <path d="M-27 0a27 7 0 0054 0" stroke="#fbe7a9" stroke-width="3" />}
        {Math.sin(seconds) > 0 && moon}
      </g>
    </g>
  );
}
