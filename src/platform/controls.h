// What keys and buttons mean. One may mean several things, of which a screen heeds those that it knows.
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

// Inside `platform`, keys are SDL's scancodes, and buttons and pad types are those of its controller API.
Controls controls_of_key(int scancode);
// Whether the key is one that writes: a letter, a digit, a sign or the space bar.
bool controls_key_types(int scancode);
Controls controls_of_button(int button);

typedef struct {
    char text[32];
} ControlName;

// The first key bound to the control, as the player's own layout labels it.
ControlName controls_key_name(Control control);
ControlName controls_button_name(Control control, int pad_type);
