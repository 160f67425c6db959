// What a device does to the hands that hold it: rumble, and the force on a wheel.
#pragma once

#include "platform/profile.h"

// From 0 to 1.
typedef struct {
    float heavy, light; // the two rumble motors
    float jolt;         // a knock in this frame, which dies away by itself
    float force;        // from -1; positive turns the wheel to the left
} Feedback;

typedef struct {
    void *haptic; // null unless it can push
    int effect;
    float jolt, force;
    bool running;
} Motors;

typedef struct {
    uint16_t heavy, light;
    int16_t force; // positive is towards the low end of the wheel's axis
} MotorLevels;

// `joystick` is SDL's.
Motors motors_open(void *joystick);
void motors_close(Motors *motors, void *joystick);

// Moves on by `dt_s`, and returns what the device is to do at the player's strengths.
MotorLevels motors_mix(Motors *motors, const DeviceProfile *profile, Feedback feedback, float dt_s);
// The levels last only a moment, so that a game which hangs or crashes lets go of the wheel.
void motors_run(Motors *motors, void *joystick, MotorLevels levels);
void motors_stop(Motors *motors, void *joystick);
