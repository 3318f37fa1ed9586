import { read, write } from "../shared/storage.js";

const CLICK_SECONDS = 0.045;

/** The sound of card on card, made here so that there is nothing to download. */
export class Clicks {
  /** @type {{context: AudioContext, sound: AudioBuffer} | undefined} */
  #audio;
  /** @type {AudioBufferSourceNode[]} */
  #scheduled = [];

  get isMuted() {
    return read("paper.sound") === "off";
  }

  toggle() {
    write("paper.sound", this.isMuted ? "on" : "off");
    this.play([]);
  }

  /** @param {number[]} times Milliseconds from now. These replace any clicks still to come. */
  play(times) {
    for (const source of this.#scheduled.splice(0)) source.stop();
    // Browsers allow no sound before the first tap or key, as when the computer moves after a reload.
    const isAllowed = globalThis.AudioContext && (navigator.userActivation?.hasBeenActive ?? true);
    if (this.isMuted || times.length === 0 || !isAllowed) return;
    this.#audio ??= createAudio();
    const { context, sound } = this.#audio;
    if (context.state !== "running") void context.resume();
    this.#scheduled = times.map((time, index) => {
      const source = new AudioBufferSourceNode(context, { buffer: sound, playbackRate: 0.8 + 0.04 * index });
      source.connect(context.destination);
      source.start(context.currentTime + time / 1000);
      return source;
    });
  }
}

function createAudio() {
  const context = new AudioContext();
  const sound = context.createBuffer(1, Math.ceil(context.sampleRate * CLICK_SECONDS), context.sampleRate);
  const samples = sound.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / context.sampleRate;
    const knock = Math.sin(2 * Math.PI * 1150 * time) * Math.exp(-time * 170);
    const snap = (Math.random() * 2 - 1) * Math.exp(-time * 600);
    samples[index] = 0.22 * knock + 0.18 * snap;
  }
  return { context, sound };
}
