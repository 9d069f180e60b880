/** The animals that a card can put on the road. They face those who are coming. */
import { at, CREAM, circle, disc, dot, flat, GOLD, INK, LEATHER, limb, line, prop, RED, SHADE, shape } from "./pen";

const HOOF = "#4a4556";
const PINK = "#ee9fa4";
const BEAK = "#f08a2f";

const goose = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    line("M10 0v-5m4 5v-5M10 0H7.5M14 0h-2.5", BEAK, 1.4),
    shape("M4-21l-4.5 2 4.5 1z", BEAK),
    shape("M3.5-20q0-3.5 3-3.5t3 4q-1 5 0 7 6-1 12-3.5-1 11-10 11-8 0-7-7l1-5.5q-2 0-2-2.5z", CREAM),
    line("M10-10q4 3.5 7.5-2", "#b9a88a"),
    dot(6, -20.7, 0.7),
  );

const pigeon = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    shape("M-7-2l-3 1.5 3 .8z", BEAK),
    shape("M-7.5-1q0-3.5 3-3.5 2 0 3 3l6 2 6-1-1 4-5 .5q-11 4-12-5z", "#a9b3c7"),
    flat("M-6.5 1.5l4-2.5 1 2-3.5 2.5z", "#3f8d8c"),
    shape("M-1 1q-1-8 8-11 1 8-3 12z", "#dfe4ee"),
    line("M2-4l3.5 1M1-1.5l3.5 1", HOOF),
    dot(-5, -2.2, 0.7),
  );

const rat = (x: number, y: number, scale: number, fur: string) =>
  at(
    x,
    y,
    scale,
    line("M18-2q6 1 5-4t2-6", "#c9727c", 1.4),
    shape("M0-3l6-4.5q11-5 13 3 0 3.5-4 3.5H6z", fur),
    disc(6.5, -8, 2.2, PINK),
    line("M7-.5H5m10 0h-2.5", PINK, 1.4),
    dot(4, -4.2, 0.8, RED) + dot(0, -3, 1),
  );

const wasp = (x: number, y: number) =>
  at(
    x,
    y,
    0.8,
    shape("M0-2q-3-5 0-5t1 5q2-5 4-3t-4 3z", "#e4f5fb"),
    shape("M-4 0q0-2.5 4-2.5T5 0Q4 2.5 0 2.5T-4 0z", GOLD),
    line("M-.5-2v4m2.5-4v4", INK, 1.2),
  );

export const wildlife: Record<string, string> = {
  animal: prop(
    limb("M12 24v5.5m4-5v5m7-5v5m4-6v6", HOOF, 1.2),
    shape("M10 24q-4-3-1-7-1-5 5-5 3-3 6-1 5-2 7 2 5 2 3 6 1 6-5 6-3 2-6 0-6 2-9-1z", CREAM),
    shape("M11 11q-6-3-8 3l-2 5q3 3 8-1z", "#5c5568"),
    limb("M8 10q5-5 6 1-1 4-4 2", GOLD, 1),
    dot(5.5, 14, 0.9, "#fff"),
  ),
  boar: prop(
    limb("M13 25v4.5m4-4v4m7-4v4m3.5-5v5", HOOF, 1.4),
    shape("M11 14l1-5 3 2 2-4 2 3.5 3-2.5 1 4 3-1v4z", HOOF),
    shape("M2 20l7-6q9-5 18-1 5 4 3 10-1 4-9 3.5-8 1-12-1.5l-6-.5z", "#8a6248"),
    shape("M10 15l1-5 3.5 5z", LEATHER),
    shape("M1 20h2.5l.5 4.5H1.5z", PINK),
    shape("M9 24.5q-5 0-4-6.5 1 3.5 4.5 4z", CREAM),
    dot(9.5, 18, 0.9),
  ),
  cattle: prop(
    limb("M13 23v6.5m3.5-6v6m8-6v6m3.5-7v7", CREAM, 1.3),
    line("M29 13q2.5 3 1.5 9", INK, 1.2),
    shape("M9 12q4-2.5 9-1h8q3.5 0 3.5 4v9H12q-3-3-3-12z", "#b5683c"),
    flat("M18 11.7h7q1 6-3.5 6t-3.5-6zM15 23.3q1-5 5-3l1 3z", CREAM),
    shape("M5 9Q0 8 1.5 2.5 3 6 6.5 6.5zM11 9q5-1 3.5-6.5Q13 6 9.5 6.5z", CREAM),
    shape("M3.5 8q4.5-3 9 0l-1 9h-7z", "#b5683c"),
    shape("M4 16q4-2.5 8 0 1 4.5-4 4.5T4 16z", PINK),
    dot(6, 11.5) + dot(10, 11.5) + dot(6.6, 17.6, 0.6) + dot(9.4, 17.6, 0.6),
  ),
  dog: prop(
    limb("M26 17q4-2 3.5-7", "#c9925a", 1.4),
    limb("M12 22l-2 7.5m5.5-7v7m8-7v7m3-8l2 8", "#c9925a", 1.6),
    shape("M1.5 10.5l4-1.5q2-4 6-3t4 8l9 1q4 1 3.5 6-1 3.5-5 2.5l-9 1q-5-1-5-7l-6 .5v-2l4-1.5-5-.5z", "#c9925a"),
    flat("M3 14l1 1.7 1-1.5z", "#fff"),
    limb("M9.5 17.5l6-3.5", RED, 1.2),
    shape("M10.5 6q5-1 5 6-4 0-5-6z", LEATHER),
    dot(8, 10) + dot(1.8, 11, 1.3),
  ),
  geese: prop(goose(13, 24.5, 0.85), goose(1.5, 31, 1.05)),
  goat: prop(
    limb("M13 22v7.5m3-7v7m8-7v7m3-8v8", "#e6dccb", 1),
    shape("M27 15l3.5-4 .2 5z", "#e6dccb"),
    limb("M8 7q2-6 9-3.5", "#a98a5c", 1.2),
    shape("M3.5 14l.5 6 3-5.5z", "#a39a8c"),
    shape("M1.5 12.5L6 7q4-1 5.5 2l3 5.5H26q4 1 2.5 8l-15 1.5q-4.5-2-4.5-10l-6 1z", "#e6dccb"),
    shape("M10 8.5l5.5.5-4 2.5z", "#a39a8c"),
    dot(6.8, 10.3, 0.8),
  ),
  hive: prop(
    shape("M11 31q-2-19 9.5-20Q32 12 30 31z", "#e5b455"),
    flat("M24 12q8 4 6 19h-5q2-12-1-19z", SHADE),
    line("M14 16h13m-15.5 5h18M11 26h19", LEATHER, 0.9),
    flat(circle(19, 27.5, 2.5), INK),
    wasp(5, 21) + wasp(8, 9) + wasp(22, 6.5),
  ),
  pigeons: prop(pigeon(22, 10, 0.8), pigeon(12.5, 24, 1.15)),
  rats: prop(rat(9, 18, 0.85, "#8d8794"), rat(1.5, 31, 1.15, "#7a6657")),
};
