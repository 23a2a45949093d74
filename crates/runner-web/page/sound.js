// The speaker. A browser allows sound only after a press, so it is woken at each one until it plays.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {AudioBuffer[]} */
const sounds = [];
/** This much music is kept ahead of the speaker, to outlast a slow frame. It is made in pieces of at least the next. */
const MUSIC_AHEAD_SECONDS = 0.25;
const MUSIC_PIECE_SECONDS = 0.04;
/** The speaker's time at which the music so far ends, in its own samples, so that the pieces join with no click. */
let musicEnd = 0;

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

function speakerRate() {
  return speaker?.sampleRate ?? 0;
}

/** How many samples the speaker is short of. */
function musicWanted() {
  if (speaker?.state !== "running") return 0;
  const seconds = MUSIC_AHEAD_SECONDS - Math.max(musicEnd / speaker.sampleRate - speaker.currentTime, 0);
  return seconds < MUSIC_PIECE_SECONDS ? 0 : Math.floor(seconds * speaker.sampleRate);
}

/** @param {Float32Array} samples */
function queueMusic(samples) {
  if (!speaker || samples.length === 0) return;
  const { sampleRate, currentTime } = speaker;
  if (musicEnd < currentTime * sampleRate) musicEnd = Math.ceil((currentTime + MUSIC_PIECE_SECONDS) * sampleRate);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start(musicEnd / sampleRate);
  musicEnd += samples.length;
}

function soundDelaySeconds() {
  return (speaker?.baseLatency ?? 0) + (speaker?.outputLatency ?? 0);
}
