// What a player can ask for. One key or button may mean several things, of which a screen heeds those that it
// knows. To add an action, give it a bit here and a row in controls.c.
#pragma once

#include "core/base.h"

// One of the bits below, and any number of them.
typedef uint64_t Control;
typedef uint64_t Controls;

#define CONTROL_BIT(index) (UINT64_C(1) << (index))

#define CONTROL_UP CONTROL_BIT(0)
#define CONTROL_DOWN CONTROL_BIT(1)
#define CONTROL_LEFT CONTROL_BIT(2)
#define CONTROL_RIGHT CONTROL_BIT(3)
#define CONTROL_ACCEPT CONTROL_BIT(4)
#define CONTROL_BACK CONTROL_BIT(5)
#define CONTROL_ERASE CONTROL_BIT(6)
#define CONTROL_ROLL CONTROL_BIT(7)

#define CONTROL_THROTTLE CONTROL_BIT(8)
#define CONTROL_BRAKE CONTROL_BIT(9)
#define CONTROL_STEER_LEFT CONTROL_BIT(10)
#define CONTROL_STEER_RIGHT CONTROL_BIT(11)
#define CONTROL_HANDBRAKE CONTROL_BIT(12)
#define CONTROL_RESET CONTROL_BIT(13)

#define CONTROL_CAMERA CONTROL_BIT(14)
#define CONTROL_PAUSE CONTROL_BIT(15)
#define CONTROL_FULLSCREEN CONTROL_BIT(16)
#define CONTROL_SNAPSHOT CONTROL_BIT(17)
#define CONTROL_ZOOM_OUT CONTROL_BIT(18)
#define CONTROL_ZOOM_IN CONTROL_BIT(19)
#define CONTROL_CHAT CONTROL_BIT(20)
#define CONTROL_LINK_STATS CONTROL_BIT(21)

#define CONTROL_DELETE CONTROL_BIT(22)
#define CONTROL_HOME CONTROL_BIT(23)
#define CONTROL_END CONTROL_BIT(24)

#define CONTROL_HUD CONTROL_BIT(25)
#define CONTROL_METER CONTROL_BIT(26)
#define CONTROL_DEBUG_VIEW CONTROL_BIT(27)
#define CONTROL_MOTION_BLUR CONTROL_BIT(28)

#define CONTROL_RESTART CONTROL_BIT(29)
#define CONTROL_TAB_LEFT CONTROL_BIT(30)
#define CONTROL_TAB_RIGHT CONTROL_BIT(31)
#define CONTROL_SHIFT_UP CONTROL_BIT(32)
#define CONTROL_SHIFT_DOWN CONTROL_BIT(33)
#define CONTROL_USE_ITEM CONTROL_BIT(34)

#define CONTROL_FORWARD CONTROL_BIT(35)
#define CONTROL_BACKWARD CONTROL_BIT(36)
#define CONTROL_STRAFE_LEFT CONTROL_BIT(37)
#define CONTROL_STRAFE_RIGHT CONTROL_BIT(38)
#define CONTROL_AIM_LEFT CONTROL_BIT(39)
#define CONTROL_AIM_RIGHT CONTROL_BIT(40)
#define CONTROL_AIM_UP CONTROL_BIT(41)
#define CONTROL_AIM_DOWN CONTROL_BIT(42)
#define CONTROL_FIRE CONTROL_BIT(43)
#define CONTROL_SCORES CONTROL_BIT(44)
#define CONTROL_NEXT_FREQUENCY CONTROL_BIT(45)
#define CONTROL_PREVIOUS_FREQUENCY CONTROL_BIT(46)
#define CONTROL_POD_VIEW CONTROL_BIT(47)
#define CONTROL_GIVE_UP CONTROL_BIT(48)
// The nth of the ring, from 0 to 4.
#define CONTROL_FREQUENCY(n) CONTROL_BIT(49 + (n))

#define CONTROLS_ARROWS (CONTROL_UP | CONTROL_DOWN | CONTROL_LEFT | CONTROL_RIGHT)
#define CONTROLS_STEERING (CONTROL_STEER_LEFT | CONTROL_STEER_RIGHT)
#define CONTROLS_MOVING (CONTROL_FORWARD | CONTROL_BACKWARD | CONTROL_STRAFE_LEFT | CONTROL_STRAFE_RIGHT)
#define CONTROLS_ANALOGUE (CONTROLS_STEERING | CONTROL_THROTTLE | CONTROL_BRAKE)

// When an action is heeded. Two that are never heeded together may share a button.
enum {
    WHEN_SOLO = 1 << 0,
    WHEN_NETWORKED = 1 << 1,
    WHEN_IN_MENU = 1 << 2,
    WHEN_LOOKING = 1 << 3,
    WHEN_TAGGING = 1 << 4,
    WHEN_DRIVING = WHEN_SOLO | WHEN_NETWORKED,
    WHEN_PLAYING = WHEN_DRIVING | WHEN_TAGGING,
    WHEN_EVER = WHEN_PLAYING | WHEN_IN_MENU | WHEN_LOOKING,
};

typedef enum { ACTIONS_DRIVING, ACTIONS_GAME, ACTIONS_MENUS, ACTIONS_TAG } ActionGroup;

typedef enum {
    DEVICE_KEYBOARD,
    DEVICE_LEFT_KEYS,
    DEVICE_RIGHT_KEYS,
    DEVICE_PAD,
    DEVICE_JOYSTICK, // a wheel, pedals, a shifter: anything that SDL does not know as a pad
    DEVICE_KIND_COUNT
} DeviceKind;

enum { MAX_ACTIONS = 64, BINDINGS_PER_ACTION = 2 };

// A control that can be rebound.
typedef struct {
    Control control;
    const char *key, *label; // in the saved file, and on the screen
    ActionGroup group;
    unsigned when;
    const char *defaults[DEVICE_KIND_COUNT][BINDINGS_PER_ACTION]; // as source_text writes them
} ControlAction;

extern const ControlAction action_table[];
extern const int action_table_size;

// Its index in `action_table`, or -1 for a control that cannot be rebound.
int action_of(Control control);
// All controls that are heeded at any of these times.
Controls controls_heeded(unsigned when);
Controls controls_in_group(ActionGroup group);
// Those that are each player's own, and so all that half a keyboard has.
Controls controls_of_a_player(void);

static inline bool device_kind_is_keys(DeviceKind kind) {
    return kind < DEVICE_PAD;
}

static inline bool device_kind_is_half(DeviceKind kind) {
    return kind == DEVICE_LEFT_KEYS || kind == DEVICE_RIGHT_KEYS;
}
