import { el } from "./dom.js";

const SECONDS = 2.6;

export function confetti() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const width = innerWidth * devicePixelRatio;
  const height = innerHeight * devicePixelRatio;
  const canvas = el("canvas", { class: "confetti", "aria-hidden": true, width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  document.body.append(canvas);
  const scraps = Array.from({ length: 130 }, () => ({
    across: Math.random() - 0.5,
    up: 0.9 + Math.random() * 0.9,
    spin: Math.random() * 12,
    colour: `hsl(${Math.random() * 360} 80% 58%)`,
  }));
  const side = 6 * devicePixelRatio;
  const started = performance.now();
  const frame = () => {
    const time = (performance.now() - started) / 1000;
    if (time > SECONDS) return canvas.remove();
    // Air slows each scrap, and then it drifts down.
    const flight = (1 - Math.exp(-2.5 * time)) / 1.8;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.globalAlpha = Math.min(1, 2 * (SECONDS - time));
    for (const { across, up, spin, colour } of scraps) {
      const x = width * (0.5 + 2 * across * flight);
      const y = height * (0.85 - up * flight + 0.1 * time * time);
      pen.setTransform(1, 0, 0, Math.cos(spin * time), x, y);
      pen.rotate(spin * time);
      pen.fillStyle = colour;
      pen.fillRect(-side, -side / 2, 2 * side, side);
    }
    requestAnimationFrame(frame);
  };
  frame();
}
