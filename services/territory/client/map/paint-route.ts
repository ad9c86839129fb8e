import { type Frame, onScreen } from "./frame.ts";

/** The walk that the world was made from, so that players can follow it on the ground. */
export function paintRoute(frame: Frame): void {
  const { pen, chart } = frame;
  if (chart.routes.length === 0) return;
  pen.save();
  pen.beginPath();
  for (const line of chart.routes) {
    for (const [at, point] of line.entries()) {
      const { x, y } = onScreen(frame, point);
      pen[at === 0 ? "moveTo" : "lineTo"](x, y);
    }
  }
  pen.lineCap = "round";
  pen.strokeStyle = "rgb(11 16 38 / 0.45)";
  pen.lineWidth = 4.5;
  pen.stroke();
  pen.strokeStyle = "#ff9d76";
  pen.lineWidth = 2;
  pen.stroke();
  pen.restore();
}
