#include "audio/engine.h"

#include "audio/space.h"

enum { INTAKE_LANE = ENGINE_RESONANCES };
static_assert(INTAKE_LANE + 1 == LANE_COUNT, "the resonances fill one bank");

#define FULL_LEVEL 0.33f
#define COASTING_SHARE 0.5f
#define IDLING_SHARE 0.55f
#define SLOWEST_UPDATE_S 0.25f
#define QUICKEST_LAG_S 0.012f
#define LOAD_LAG_S 0.025f
#define SHIFT_S 0.11f
#define FLUTTER_HZ 17.0f
#define FLUTTER_SHARE 0.025f // of the roughness

// A firing's edge is spread over this many samples, so it has nothing above the Nyquist frequency to fold.
#define PULSE_FRAMES 14.0f
#define PRESSURE_KEPT 0.988f // per sample: 2 ms
#define PIPE_BRIGHTNESS 0.25f
#define RUMBLE_HZ 55.0f

#define OVERRUN_S 1.1f
#define POPS_HZ 11.0f
#define POP_KEPT 0.9985f // per sample: 14 ms
#define POP_ATTACK 0.04f
#define POP_LEVEL 3.2f

#define SPOOL_UP_S 0.55f
#define SPOOL_DOWN_S 0.14f
#define WHISTLE_LOW_HZ 1500.0f
#define WHISTLE_HIGH_HZ 3900.0f
#define WHISTLE_LEVEL 0.005f
#define BLOW_OFF_LEVEL 0.03f

void engine_start(Engine *engine, const EngineControls *controls, uint32_t seed) {
    *engine = (Engine){
        .noise = {seed},
        .turbine.noise = {seed},
        .last = *controls,
        .eased_rpm = controls->rpm,
        .rpm = controls->rpm,
        .load = controls->throttle,
        .overrun_s = OVERRUN_S,
        .pulse_age = PULSE_FRAMES,
    };
}

static float revs_share(const Engine *engine) {
    return ramp(0, engine->last.redline_rpm, engine->rpm);
}

// Smooths just enough to hide the steps: hardly at all at 60 updates a second, and a lot at five.
static void follow_revs(Engine *engine, float rpm) {
    engine->unchanged_s = fminf(engine->unchanged_s + BLOCK_S, SLOWEST_UPDATE_S);
    if (rpm != engine->last.rpm) {
        engine->update_s = lerp(engine->update_s, engine->unchanged_s, 0.4f);
        engine->unchanged_s = 0;
    }
    float lag_s = fmaxf(engine->update_s * 0.6f, QUICKEST_LAG_S);
    glide(&engine->eased_rpm, rpm, lag_s);
    glide(&engine->rpm, engine->eased_rpm, lag_s);
}

static void follow_load(Engine *engine, const EngineControls *controls) {
    if (controls->gear != engine->last.gear && controls->gear > 0 && engine->last.gear > 0) {
        engine->shift_s = SHIFT_S;
        engine->shift_load = controls->gear < engine->last.gear;
    }
    engine->shift_s = fmaxf(engine->shift_s - BLOCK_S, 0);
    glide(&engine->load, engine->shift_s > 0 ? engine->shift_load : controls->throttle, LOAD_LAG_S);
    engine->overrun_s = engine->load > 0.6f ? 0 : fminf(engine->overrun_s + BLOCK_S, OVERRUN_S);
}

// Unburnt fuel goes off in the pipe for a moment after the throttle shuts at high revs.
static void maybe_pop(Engine *engine, const EngineSpec *spec) {
    float fuel = ramp(OVERRUN_S, 0, engine->overrun_s) * ramp(0.4f, 0.7f, revs_share(engine));
    float chance = engine->load < 0.25f ? spec->pops * fuel * POPS_HZ * BLOCK_S : 0;
    if (fabsf(noise_next(&engine->noise)) < chance) {
        engine->pop = POP_LEVEL * (1 + 0.5f * noise_next(&engine->noise));
    } else if (engine->eased_pop < INAUDIBLE) {
        engine->pop = engine->eased_pop = 0;
    }
}

static void fire(Engine *engine, const EngineSpec *spec, float firings_per_sample) {
    int fired = engine->cylinder;
    engine->cylinder = (fired + 1) % spec->cylinders;
    float roughness = spec->roughness * lerp(1.6f, 1, engine->load);
    engine->pulse_height = spec->pulse_levels[fired] * (1 + roughness * noise_next(&engine->noise));
    engine->pulse_age = -engine->to_firing / firings_per_sample;
    engine->to_firing += 1 + spec->pulse_delays[engine->cylinder] - spec->pulse_delays[fired];
}

// The pressure at the manifold jumps at each firing and leaks away.
static float next_pressure(Engine *engine, const EngineSpec *spec, float firings_per_sample) {
    engine->to_firing -= firings_per_sample;
    if (engine->to_firing <= 0) {
        fire(engine, spec, firings_per_sample);
    }
    engine->pressure *= PRESSURE_KEPT;
    if (engine->pulse_age < PULSE_FRAMES) {
        const float unit_area = 315 / (128 * PULSE_FRAMES);
        float bell = square(square(1 - square(2 * engine->pulse_age / PULSE_FRAMES - 1)));
        engine->pressure += engine->pulse_height * unit_area * bell;
        engine->pulse_age++;
    }
    return engine->pressure;
}

// The open end sends each pulse back inverted and duller.
static float through_pipe(Engine *engine, float in, int round_trip_frames, float echo) {
    float returned = engine->pipe[(engine->pipe_at - round_trip_frames) & (ENGINE_PIPE_FRAMES - 1)];
    engine->pipe_return = lerp(engine->pipe_return, returned, PIPE_BRIGHTNESS);
    float out = engine->pipe[engine->pipe_at] = in - echo * engine->pipe_return;
    engine->pipe_at = (engine->pipe_at + 1) & (ENGINE_PIPE_FRAMES - 1);
    return out;
}

static void tune_filters(Engine *engine, const EngineSpec *spec, float pitch) {
    float revs = revs_share(engine);
    filter_tune(&engine->rumble, RUMBLE_HZ, FLAT_Q);
    for (int i = 0; i < ENGINE_RESONANCES; i++) {
        bank_tune(&engine->resonances, i, spec->exhaust[i].hz * pitch, spec->exhaust[i].q);
    }
    bank_tune(&engine->resonances, INTAKE_LANE, spec->intake.hz * lerp(0.7f, 1.2f, revs) * pitch,
              spec->intake.q);
    float open = lerp(0.42f, 1, fminf(engine->load + engine->eased_pop, 1)) * lerp(0.4f, 1, revs);
    filter_tune(&engine->muffler, spec->muffler_hz * open * pitch, FLAT_Q);
}

static void add_combustion(Engine *engine, const EngineSpec *spec, float pitch, float *restrict out) {
    float flutter =
        FLUTTER_SHARE * spec->roughness * wander_next(&engine->flutter, &engine->noise, FLUTTER_HZ);
    float firings_per_sample = engine->rpm / 120 * spec->cylinders * pitch * (1 + flutter) * SAMPLE_S;
    float loudness = lerp(COASTING_SHARE, 1, engine->load) * lerp(IDLING_SHARE, 1, revs_share(engine));
    Slope level = glide(&engine->level, FULL_LEVEL * spec->level * loudness, QUICKEST_LAG_S);
    int round_trip_frames = (int)(2 * spec->pipe_m / SOUND_MPS * AUDIO_HZ);
    float breath = spec->intake.gain * lerp(0.3f, 1, engine->load);
    Floats4 gains = {spec->exhaust[0].gain, spec->exhaust[1].gain, spec->exhaust[2].gain, breath};

    float piped[BLOCK_FRAMES], drawn[BLOCK_FRAMES], sound[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float pressure = next_pressure(engine, spec, firings_per_sample) + 0.5f * engine->eased_pop;
        float pulses = filter_next(&engine->rumble, pressure).high;
        float white = noise_next(&engine->noise);
        engine->pop *= POP_KEPT;
        engine->eased_pop = lerp(engine->eased_pop, engine->pop, POP_ATTACK);
        piped[i] =
            through_pipe(engine, pulses + white * engine->eased_pop, round_trip_frames, spec->pipe_echo);
        drawn[i] = white * (pulses + 0.3f);
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        Floats4 rung =
            gains * bank_next_band(&engine->resonances, (Floats4){piped[i], piped[i], piped[i], drawn[i]});
        sound[i] =
            filter_next(&engine->muffler, 0.5f * piped[i] + (rung[0] + rung[1]) + (rung[2] + rung[3])).low;
    }
    block_add(out, sound, level);
}

// It whistles as it spools up, and sighs when the throttle shuts on the boost.
static void add_turbo(Engine *engine, float amount, float pitch, float *out) {
    float wanted = engine->load * ramp(0.3f, 0.8f, revs_share(engine));
    glide(&engine->boost, wanted, wanted > engine->boost ? SPOOL_UP_S : SPOOL_DOWN_S);
    float hz = lerp(WHISTLE_LOW_HZ, WHISTLE_HIGH_HZ, engine->boost * revs_share(engine)) * pitch;
    Slope level = glide(&engine->whistle_level, amount * WHISTLE_LEVEL * engine->boost, QUICKEST_LAG_S);
    sine_add(&engine->whistle_phase, hz, level, out);
    float vented = amount * BLOW_OFF_LEVEL * engine->boost * ramp(0.4f, 0.1f, engine->load);
    hiss_follow(&engine->blow_off, &engine->noise, (HissShape){.hz = hz, .q = 2}, vented, out);
}

void engine_add(Engine *engine, const EngineSpec *spec, const EngineControls *controls, float pitch,
                float *out) {
    follow_revs(engine, controls->rpm);
    follow_load(engine, controls);
    engine->last = *controls;
    if (spec->turbine.whine_hz > 0) {
        turbine_add(&engine->turbine, spec, revs_share(engine), engine->load, pitch, out);
        return;
    }
    maybe_pop(engine, spec);
    tune_filters(engine, spec, pitch);
    add_combustion(engine, spec, pitch, out);
    if (spec->turbo > 0) {
        add_turbo(engine, spec->turbo, pitch, out);
    }
}
