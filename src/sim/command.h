// What one seat asks for in one tick. People, bots and the network all supply exactly this.
#pragma once

#include "core/maths.h"

enum {
    BUTTON_HANDBRAKE = 1 << 0,
    BUTTON_RESET = 1 << 1,
    BUTTON_DRIFT_ASSIST = 1 << 2, // held for as long as the driver wants the assist
};

enum { COMMAND_AXIS_MAX = 127, COMMAND_BUTTON_BITS = 8 };

typedef struct {
    int8_t steer;    // positive is left. The car eases towards it, so a key may send full lock at once
    int8_t throttle; // from 0
    int8_t brake;    // from 0; held at a standstill, it reverses
    int8_t strafe;
    int16_t aim_yaw, aim_pitch; // 65,536 to the turn
    uint16_t buttons;
} Command;

static inline int8_t command_axis(float value) {
    return (int8_t)lrintf(clamp(value, -1, 1) * COMMAND_AXIS_MAX);
}

static inline float command_value(int8_t axis) {
    return clamp((float)axis / COMMAND_AXIS_MAX, -1, 1);
}
