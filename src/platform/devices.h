// Every device that has been seen, and the local players who hold them. Until two have joined there is one
// player, number 0, and every device is theirs.
#pragma once

#include "platform/device.h"

enum { INPUT_MAX_PLAYERS = 4, MAX_DEVICES = 16, MAX_PROFILES = 48 };
// The first slots, and the first profiles, are the keyboard and its halves, numbered as their kinds are.
enum { KEYBOARD_DEVICES = DEVICE_PAD };

typedef enum { AID_MANUAL_GEARS, AID_TRACTION_CONTROL, AID_ABS, AID_DRIFT_ASSIST, AID_COUNT } Aid;

typedef struct {
    Device slots[MAX_DEVICES];
    DeviceProfile profiles[MAX_PROFILES];
    int profile_count;
    int joined;       // how many players have
    int last_used;    // the device that prompts show when no player is named
    int last_driven;  // the one that a lone player steers with: a key for the camera leaves a wheel its force
    int joining_half; // of the keyboard, on which the player who has all of it joined
    bool muted;       // another window has the focus: nothing is held, and no motor runs
    bool aids[INPUT_MAX_PLAYERS][AID_COUNT];
} Devices;

void devices_init(Devices *devices);
void devices_close(Devices *devices);

// The profile of a model, made with its defaults if it is new. When all are taken, one that no slot uses
// goes.
DeviceProfile *devices_profile(Devices *devices, DeviceKind kind, const char *id, const char *name,
                               bool is_wheel);
// Opens the joystick at one of SDL's indices. One that comes back gets its slot and its player again, and one
// that is new takes over from a missing one of its kind.
void devices_plug(Devices *devices, int index);
void devices_unplug(Devices *devices, int device);
// The slot of one of SDL's instances, or -1.
int devices_find(const Devices *devices, int32_t instance);

// "Press a button to join": give it the `device` and `half` of the InputEvent. Returns the new player, or
// NO_PLAYER if there is none: the device is taken, all four have joined, or it was pedals, which go to the
// last wheel to join. A key on the other half of a keyboard that is taken splits it in two.
int devices_join(Devices *devices, int device, int half);
// Seats that many players unasked: on pads and wheels, and on the keyboard or its halves if those are too
// few. Any who are left have no device, until one is plugged in.
void devices_seat(Devices *devices, int players);
// Whether a player who shares the screen has nothing to drive with.
bool devices_is_missing(const Devices *devices, int player);
// Gives a pad or wheel that is nobody's to the first such player, and returns them or NO_PLAYER.
int devices_stand_in(Devices *devices, int device);
// Later players move up. Whoever shared the keyboard gets all of it.
void devices_leave(Devices *devices, int player);
void devices_leave_all(Devices *devices);

// At least 1.
int devices_player_count(const Devices *devices);
// Who a device drives for, or NO_PLAYER.
int devices_player_of(const Devices *devices, int device);
// The one that the player steers with, for prompts and feedback. It may be unplugged.
const Device *devices_of_player(const Devices *devices, int player);
bool devices_keyboard_is_split(const Devices *devices);
// Records that a device is being played with.
void devices_note_use(Devices *devices, int device, Controls controls);
// What a prompt shows this player. Empty for a control that is bound to nothing.
ControlName devices_name(const Devices *devices, int player, Control control);
ControlName devices_name_on(const Devices *devices, int device, Control control);

typedef struct {
    float steer; // positive is left
    float throttle, brake;
    bool handbrake, reset, shift_up, shift_down, use_item;
} Driving;

Driving devices_held(const Devices *devices, int player);
// Also counts what has been pressed since devices_forget_taps, though it may have been let go again.
Driving devices_held_or_tapped(const Devices *devices, int player);
void devices_forget_taps(Devices *devices);

// Call it in every frame of driving; the motors stop soon after the calls do.
void devices_feed_back(Devices *devices, int player, Feedback feedback, float dt_s);
void devices_stop_motors(Devices *devices);
