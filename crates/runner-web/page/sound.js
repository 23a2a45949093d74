// The speaker. A browser allows sound only after a press, so it is woken at each one until it plays.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {AudioBuffer[]} */
const sounds = [];

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
function addSound(samples, sampleRate) {
  if (!window.AudioBuffer) return;
  const sound = new AudioBuffer({ length: samples.length, sampleRate });
  sound.getChannelData(0).set(samples);
  sounds.push(sound);
}

function wakeSpeaker() {
  if (!window.AudioContext) return;
  speaker ??= new AudioContext({ latencyHint: "interactive" });
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

/**
 * @param {number} index
 * @param {number} gain
 */
function playSound(index, gain) {
  // Sounds given to a sleeping speaker would all come at once when it woke. The press that wakes it may have one.
  const isWaking = navigator.userActivation?.isActive;
  if (!speaker || gain === 0 || (speaker.state !== "running" && !isWaking)) return;
  const source = new AudioBufferSourceNode(speaker, { buffer: sounds[index] });
  source.connect(new GainNode(speaker, { gain })).connect(speaker.destination);
  source.start();
}

function soundDelaySeconds() {
  return (speaker?.baseLatency ?? 0) + (speaker?.outputLatency ?? 0);
}
