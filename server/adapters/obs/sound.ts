import { saidNo, type Session } from './session.ts';

/** Desktop Audio and its like. macOS's own screen and audio capture leave out what OBS plays. */
const CAPTURES_SPEAKERS = /_output_capture$/;
/** From this version on, OBS itself keeps monitored sound from reaching the stream twice. */
const PREVENTS_DOUBLING_FROM = 32;

const HEARD = {
  MONITOR_AND_OUTPUT: 'Its sound goes to the stream through OBS’s mixer, and you hear it too.',
  MONITOR_ONLY: 'You hear its sound, and the stream gets it through Desktop Audio.',
  NONE: 'Its sound goes to the stream and not to you, since Desktop Audio might send it a second time.',
} as const;

export async function capturesSpeakers(session: Session): Promise<boolean> {
  const { inputs } = await session.call('GetInputList');
  return inputs.some(({ inputKind }) => typeof inputKind === 'string' && CAPTURES_SPEAKERS.test(inputKind));
}

async function desktopAudioHasMonitor(session: Session): Promise<boolean> {
  const monitor = await session.setting('Audio', 'MonitoringDeviceId');
  const { desktop1, desktop2 } = await session.call('GetSpecialInputs');
  for (const inputName of [desktop1, desktop2].filter(Boolean)) {
    const { inputSettings } = await session.call('GetInputSettings', { inputName });
    const { inputMuted } = await session.call('GetInputMute', { inputName });
    if (!inputMuted && (inputSettings.device_id ?? 'default') === monitor) return true;
  }
  return false;
}

/** The stream must get the sound exactly once. Where that allows, the GM hears it too. */
async function monitoringFor(session: Session): Promise<keyof typeof HEARD> {
  const isSafe = parseInt(session.version) >= PREVENTS_DOUBLING_FROM || !(await capturesSpeakers(session));
  if (isSafe) return 'MONITOR_AND_OUTPUT';
  return (await desktopAudioHasMonitor(session)) ? 'MONITOR_ONLY' : 'NONE';
}

/** Ticks a source's "Control audio via OBS", which takes it off the speakers, and says who hears it now. */
export async function routeSound(session: Session, inputName: string): Promise<string> {
  const monitoring = await monitoringFor(session);
  await session.call('SetInputSettings', { inputName, inputSettings: { reroute_audio: true } });
  try {
    await session.call('SetInputAudioMonitorType', { inputName, monitorType: `OBS_MONITORING_TYPE_${monitoring}` });
    return HEARD[monitoring];
  } catch (error) {
    if (!saidNo(error)) throw error;
    return 'Its sound goes to the stream and not to you, since this OBS cannot monitor sound.';
  }
}
