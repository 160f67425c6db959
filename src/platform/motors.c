#include "platform/motors.h"

#include "core/maths.h"

#include <SDL.h>

#define JOLT_FADE_S 0.3f
#define FORCE_RISE_S 0.06f // from nothing to full, so that resuming in a bend does not wrench the wheel
enum { LASTS_MS = 250 };

// A force "from" the positive end of the first axis, as SDL has it, pushes towards the low end.
static SDL_HapticEffect push(int16_t level) {
    return (SDL_HapticEffect){.constant = {.type = SDL_HAPTIC_CONSTANT,
                                           .direction = {.type = SDL_HAPTIC_CARTESIAN, .dir = {1}},
                                           .length = LASTS_MS,
                                           .level = level}};
}

Motors motors_open(void *joystick) {
    bool has_haptics = SDL_WasInit(SDL_INIT_HAPTIC) && SDL_JoystickIsHaptic(joystick) == SDL_TRUE;
    SDL_Haptic *haptic = has_haptics ? SDL_HapticOpenFromJoystick(joystick) : NULL;
    if (!haptic) {
        return (Motors){0};
    }
    SDL_HapticEffect still = push(0);
    int effect = SDL_HapticNewEffect(haptic, &still);
    if (effect < 0) {
        SDL_HapticClose(haptic);
        return (Motors){0};
    }
    SDL_HapticSetAutocenter(haptic, 0); // the tyres do that
    return (Motors){.haptic = haptic, .effect = effect};
}

void motors_close(Motors *motors, void *joystick) {
    motors_stop(motors, joystick);
    if (motors->haptic) {
        SDL_HapticClose(motors->haptic);
    }
    *motors = (Motors){0};
}

MotorLevels motors_mix(Motors *motors, const DeviceProfile *profile, Feedback feedback, float dt_s) {
    motors->jolt = fmaxf(approach(motors->jolt, 0, dt_s / JOLT_FADE_S), feedback.jolt);
    motors->force = approach(motors->force, clamp(feedback.force, -1, 1), dt_s / FORCE_RISE_S);
    bool left_is_high = profile_source(profile, CONTROL_STEER_LEFT).type == SOURCE_AXIS_HIGH;
    float way = left_is_high != profile->tuning[TUNE_FORCE_REVERSED] ? -1 : 1;
    float rumble = profile->tuning[TUNE_RUMBLE] / 100.0f * UINT16_MAX;
    return (MotorLevels){
        .heavy = (uint16_t)(clamp(feedback.heavy + motors->jolt, 0, 1) * rumble),
        .light = (uint16_t)(clamp(feedback.light + motors->jolt / 2, 0, 1) * rumble),
        .force = (int16_t)(way * motors->force * profile->tuning[TUNE_FORCE] / 100 * INT16_MAX),
    };
}

void motors_run(Motors *motors, void *joystick, MotorLevels levels) {
    motors->running = true;
    SDL_JoystickRumble(joystick, levels.heavy, levels.light, LASTS_MS);
    if (motors->haptic) {
        SDL_HapticEffect effect = push(levels.force);
        SDL_HapticUpdateEffect(motors->haptic, motors->effect, &effect);
        SDL_HapticRunEffect(motors->haptic, motors->effect, 1);
    }
}

void motors_stop(Motors *motors, void *joystick) {
    if (!motors->running) {
        return;
    }
    *motors = (Motors){.haptic = motors->haptic, .effect = motors->effect};
    SDL_JoystickRumble(joystick, 0, 0, 0);
    if (motors->haptic) {
        SDL_HapticStopEffect(motors->haptic, motors->effect);
    }
}
