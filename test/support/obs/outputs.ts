import type { Clock } from '../../../server/common/clock.ts';

/** The stand-in's stream and recording. As in OBS, an output's duration is a count of its frames. */
export function outputsOf(clock: Pick<Clock, 'monotonic'>, emit: (type: string, data: object) => void) {
  function outputOf(event: string) {
    const output = { active: false, halted: false, counted: 0, since: 0, pace: 0 };
    const duration = () => output.counted + (output.halted ? 0 : (clock.monotonic() - output.since) * output.pace);
    function change(state: string, changes: Partial<typeof output> = {}) {
      Object.assign(output, { counted: duration(), since: clock.monotonic() }, changes);
      const outputActive = ['STARTED', 'RESUMED', 'RECONNECTED'].includes(state);
      emit(event, { outputActive, outputState: `OBS_WEBSOCKET_OUTPUT_${state}` });
    }
    return {
      output,
      change,
      status: () => ({ outputActive: output.active, outputDuration: output.active ? duration() : 0 }),
      /** Enhanced Broadcasting's usual five tracks make a `pace` of 3.5. */
      start(pace = 1) {
        change('STARTING');
        change('STARTED', { active: true, halted: false, counted: 0, pace });
      },
      stop() {
        change('STOPPING');
        change('STOPPED', { active: false });
      },
    };
  }
  const [stream, recording] = [outputOf('StreamStateChanged'), outputOf('RecordStateChanged')];

  return {
    stream: {
      start: stream.start,
      stop: stream.stop,
      drop: () => stream.change('RECONNECTING', { halted: true }),
      reconnect: () => stream.change('RECONNECTED', { halted: false, counted: 0 }),
    },
    recording: {
      start: () => recording.start(),
      stop: recording.stop,
      pause: () => recording.change('PAUSED', { halted: true }),
      resume: () => recording.change('RESUMED', { halted: false }),
    },
    requests: {
      GetStreamStatus: () => ({ ...stream.status(), outputReconnecting: stream.output.halted }),
      GetRecordStatus: () => ({ ...recording.status(), outputPaused: recording.output.halted }),
      CreateRecordChapter: () => (recording.output.active ? (recording.output.halted ? 702 : undefined) : 501),
    },
  };
}
