// One keyboard, half of one, a pad or a joystick, as its events have left it.
#pragma once

#include "platform/motors.h"
#include "platform/tilt.h"

enum { NO_PLAYER = -1, DEVICE_UNIT_SIZE = 64 };

typedef struct {
    bool guessed;  // SDL has said where it thinks a joystick's axis is
    bool reported; // and it has moved since. Until then it is at rest: many pedals claim to be half down
    int count;
    int noticed;         // its count when it last showed that somebody is using the device
    int first;           // its count when the player was asked to move something
    int least, most;     // and how far it has been since
    SourceType pressing; // the end at which it counts as a button that is down
} Axis;

typedef struct {
    DeviceProfile
        *profile; // borrowed, and shared by devices of one model; null for a slot that was never used
    bool connected;
    int player;                  // who has joined with it, or NO_PLAYER; kept while it is unplugged
    char unit[DEVICE_UNIT_SIZE]; // a serial number or a port, to tell twins apart
    PadFamily family;
    bool is_wheel, has_rumble, has_gyro;

    void *joystick, *pad; // SDL's; a pad has both
    int32_t instance;
    Motors motors;

    bool down[MAX_BUTTONS];
    Axis axes[MAX_AXES];
    int axis_count;
    Tilt tilt;
    Controls tapped;
    // What has yet to turn the aim: to the right and down for the mouse, to the left and up for the gyro.
    vec2s mouse_counts, gyro_rad;
    float aiming_s; // for how long its keys have been turning it
} Device;

// Opens the joystick at one of SDL's indices, leaving the profile to the caller.
bool device_open(Device *device, int index, char id[DEVICE_ID_SIZE]);
// Lets go of everything, and keeps the profile and the player.
void device_close(Device *device);

// Both return the source that this has pressed, if any.
InputSource device_set_button(Device *device, int button, bool down);
InputSource device_set_axis(Device *device, int axis, int count);
// `sensor` is an SDL_SensorType.
void device_sense(Device *device, int sensor, vec3s reading);
// Turns a pad's sensors on or off to suit its profile: they drain its battery.
void device_follow_profile(const Device *device);

// From 0 to 1.
float device_source_level(const Device *device, InputSource source, Controls controls);
float device_level(const Device *device, Control control);
// From -1 to 1; positive is left.
float device_steer(const Device *device);
// Whether a source is one of a stick's two axes, and the other got there first.
bool device_is_diagonal(const Device *device, InputSource source);
// Pedals or a shifter on a cable of their own, which go with a wheel.
bool device_is_accessory(const Device *device);
ControlName device_label(const Device *device, InputSource source);
