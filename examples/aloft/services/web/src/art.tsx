// Each piece is drawn around the origin, for an SVG to place.
import type { ReactNode } from "react";

export function Balloon(): ReactNode {
  return (
    <g className="balloon">
      <path d="M-4 9C-9 2-15-2-15-9A15 14 0 0 1 15-9C15-2 9 2 4 9Z" fill="#e8553f" stroke="#fff4e0" strokeWidth=".6" />
      <path d="M-2 9C-12-8-9-23 0-23S12-8 2 9Z" fill="#fff4e0" />
      <path d="M0 9C-5-8-4-23 0-23S5-8 0 9Z" fill="#e8553f" />
      <path d="M-4 9l1 6M4 9l-1 6" stroke="#fff4e0" strokeWidth=".7" />
      <path d="M0 8.500q3 4 0 5q-3-1 0-5" fill="#ffc857" />
      <rect x="-4.5" y="14" width="9" height="6" rx="1.5" fill="#6b3b2a" stroke="#fff4e0" strokeWidth=".5" />
    </g>
  );
}

export function Lantern(): ReactNode {
  return (
    <g>
      <circle r="12" fill="#ffc857" opacity=".28" />
      <path d="M-4 8L-6.5-4Q-6.5-8.5 0-8.500T6.5-4L4 8Z" fill="#ffc857" stroke="#7a3b12" strokeWidth=".8" />
      <ellipse cy="3.5" rx="2.2" ry="3.2" fill="#fffbe8" />
    </g>
  );
}

export function Patch(): ReactNode {
  return (
    <g transform="rotate(-12)">
      <rect x="-9" y="-9" width="18" height="18" rx="3" fill="#e8553f" />
      <rect
        x="-6"
        y="-6"
        width="12"
        height="12"
        fill="none"
        stroke="#fff4e0"
        strokeWidth="1.3"
        strokeDasharray="2.5 2"
      />
    </g>
  );
}

export function Icon({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Poster(): ReactNode {
  return (
    <svg viewBox="0 0 360 240" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <circle cx="92" cy="172" r="38" fill="#ffe3a3" />
      <path d="M0 180l40-34 36 30 44-18 40 22 60-52 50 44 40-26 50 30v70H0z" fill="#a4527a" />
      <path d="M0 200l60-26 50 24 66-34 60 38 56-22 68 24v40H0z" fill="#5a3566" />
      <path d="M0 216l46-12 70 14 70-14 80 16 94-18v40H0z" fill="#221a3b" />
      <g transform="translate(262 84) scale(2.5)">
        <Balloon />
      </g>
      {["196 132", "326 44", "322 122"].map((at) => (
        <g key={at} transform={`translate(${at}) scale(.7)`}>
          <Lantern />
        </g>
      ))}
    </svg>
  );
}
