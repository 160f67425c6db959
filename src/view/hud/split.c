#include "view/hud/split.h"

#define TREND_S 0.5f
// A lap that is first seen further on than this was joined part of the way round.
#define JOINED_LATE_M 100.0f

float lap_length_m(const Level *level) {
    return level->road.closed ? level->road.length_m
                              : level->gates[level->gate_count - 1].distance_m - level->gates[0].distance_m;
}

// Of the distances from the start line that stand for a place on a circuit, the nearest to the trace's end.
static float into_lap_m(const LapTrace *trace, const Level *level, float distance_m) {
    return trace->reached_m +
           road_gap_m(&level->road, level->gates[0].distance_m + trace->reached_m, distance_m);
}

static void extend(LapTrace *trace, const Level *level, float into_m, int32_t ms) {
    float step_m = lap_length_m(level) / TRACE_STEPS;
    if (into_m <= trace->reached_m) {
        return;
    }
    for (int i = (int)(trace->reached_m / step_m) + 1; i <= min_int((int)(into_m / step_m), TRACE_STEPS);
         i++) {
        trace->at_ms[i] =
            (int32_t)lrintf(lerp(trace->reached_ms, ms, ramp(trace->reached_m, into_m, i * step_m)));
    }
    trace->reached_m = into_m;
    trace->reached_ms = ms;
}

void lap_trace_add(LapTrace *trace, const Level *level, float distance_m, int32_t ms) {
    float into_m = into_lap_m(trace, level, distance_m);
    // A standing start is behind the line, so the clock is already running there.
    if (trace->reached_m == 0 && into_m <= 0) {
        trace->at_ms[0] = trace->reached_ms = ms;
    }
    extend(trace, level, into_m, ms);
}

void lap_trace_finish(LapTrace *trace, const Level *level, int32_t lap_ms) {
    extend(trace, level, lap_length_m(level), lap_ms);
    trace->at_ms[TRACE_STEPS] = trace->lap_ms = lap_ms;
}

int32_t lap_trace_ms(const LapTrace *trace, const Level *level, float into_m) {
    float steps = ramp(0, lap_length_m(level), into_m) * TRACE_STEPS;
    int step = min_int((int)steps, TRACE_STEPS - 1);
    return (int32_t)lrintf(lerp(trace->at_ms[step], trace->at_ms[step + 1], steps - step));
}

void split_offer(Split *split, const LapTrace *lap) {
    if (lap->lap_ms > 0 && (split->best.lap_ms == 0 || lap->lap_ms < split->best.lap_ms)) {
        split->best = *lap;
    }
}

void split_follow(Split *split, const World *world, int seat, float dt_s) {
    const Level *level = world->level;
    HudValues values = world->setup.mode->hud(world, seat);
    if (values.in_run_up || values.finished || values.warning == WARNING_MISSED_GATE) {
        split->live = false;
        return;
    }
    float distance_m = world->state.entities[seat].car.distance_m;
    float into_m = values.into_lap_m;
    // The state may tell of a new lap before its event does, or after.
    if (values.lap == split->laps_heard + 1 && values.warning == WARNING_NONE) {
        split->whole = split->whole || into_m < JOINED_LATE_M;
        lap_trace_add(&split->current, level, distance_m, values.lap_ms);
    }
    bool was_live = split->live;
    float gap_ms = values.lap_ms - lap_trace_ms(&split->best, level, into_m);
    split->live = split->best.lap_ms > 0 && into_m > 0 && into_m < lap_length_m(level);
    split->trend =
        was_live ? split->trend * expf(-dt_s / TREND_S) + (gap_ms - split->gap_ms) / 1000 / TREND_S : 0;
    split->gap_ms = gap_ms;
}

Event split_hear(Split *split, const Level *level, Event event) {
    if (event.type == EVENT_CHECKPOINT && split->best.lap_ms > 0 && event.value < level->gate_count) {
        float into_m = level->gates[max_int(event.value, 0)].distance_m - level->gates[0].distance_m;
        event.gap_ms = event.time_ms - lap_trace_ms(&split->best, level, into_m);
    } else if (event.type == EVENT_LAP) {
        event.gap_ms = split->best.lap_ms > 0 ? event.time_ms - split->best.lap_ms : event.gap_ms;
        if (split->whole) {
            lap_trace_finish(&split->current, level, event.time_ms);
            split_offer(split, &split->current);
        }
        split->current = (LapTrace){0};
        split->whole = false;
        split->laps_heard = event.value;
    }
    return event;
}
