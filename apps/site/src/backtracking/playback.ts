/** The state of the search that opens the page, and the commands that move it. */
import { computed, signal } from "@preact/signals";
import { plain } from "./recording";

/** Above this many events a second, a hop would not finish before the next began. */
const HOPPING_SPEED = 6;

export const isPlaying = signal(false);
/** Events a second. */
export const speed = signal(4);
/** Whether the timeline runs to tour 1, or to the last take-back of all. */
export const span = signal<"first" | "all">("first");
export const isRecording = signal(false);
/** What is typed in "Go to placement" and not yet entered. Any move of the search drops it. */
export const draft = signal<string | undefined>(undefined);
export const place = signal({ time: 1, hop: false });

export const moment = computed(() => plain.momentAt(place.value.time));
export const lastPlacement = computed(() =>
  span.value === "all" ? plain.placements : plain.tours[0],
);
const end = computed(() =>
  span.value === "all" ? 2 * plain.placements : plain.timeOf(plain.tours[0]),
);

/** The part of an event that the clock has paid for and that is not yet shown. */
let owed = 0;
let queue = Promise.resolve();

function show(time: number, hop = false): void {
  place.value = { time: Math.max(1, Math.min(time, end.value)), hop };
  draft.value = undefined;
}

async function widen(): Promise<void> {
  isRecording.value = true;
  await plain.finish();
  isRecording.value = false;
  span.value = "all";
}

/** Pauses and runs a command. Recording the whole search takes a while, so commands queue up. */
function command(run: () => void | Promise<void>): void {
  queue = queue.then(() => {
    isPlaying.value = false;
    return run();
  });
}

/** Goes on to a time, which is worked out once there is room to go on. */
function advance(time: () => number, hop = false): void {
  command(async () => {
    if (place.value.time === end.value) await widen();
    show(time(), hop);
  });
}

export function tick(seconds: number): void {
  owed += seconds * speed.value;
  if (owed < 1) return;
  show(place.value.time + Math.floor(owed), speed.value <= HOPPING_SPEED);
  owed %= 1;
  if (place.value.time === end.value) isPlaying.value = false;
}

export function play(): void {
  advance(() => (moment.value.frames.length === 0 ? 1 : place.value.time));
  command(() => {
    owed = 1;
    isPlaying.value = true;
  });
}

export function goToTime(time: number): void {
  command(() => show(time));
}

export function goToPlacement(placement: number): void {
  command(async () => {
    if (placement > lastPlacement.value) await widen();
    show(plain.timeOf(Math.max(1, Math.min(placement, plain.placements))));
  });
}

export function step(): void {
  advance(() => place.value.time + 1, true);
}

export function stepBack(): void {
  command(() => show(place.value.time - 1));
}

export function goToNext(kind: "deadEnds" | "tours"): void {
  advance(() => {
    const placement = plain[kind].at(moment.value[kind]);
    return placement ? plain.timeOf(placement) : end.value;
  });
}

export function setSpan(chosen: "first" | "all"): void {
  queue = queue.then(async () => {
    if (chosen === "all") await widen();
    span.value = chosen;
    show(place.value.time);
  });
}
