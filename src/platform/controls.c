#include "platform/controls.h"

#define KEYS(...) [DEVICE_KEYBOARD] = {__VA_ARGS__}
#define LEFT(...) [DEVICE_LEFT_KEYS] = {__VA_ARGS__}
#define RIGHT(...) [DEVICE_RIGHT_KEYS] = {__VA_ARGS__}
#define PAD(...) [DEVICE_PAD] = {__VA_ARGS__}
#define WHEEL(...) [DEVICE_JOYSTICK] = {__VA_ARGS__}
#define ACTION(control, key, label, group, when, ...)                                                        \
    {                                                                                                        \
        control, key, label, group, when, {                                                                  \
            __VA_ARGS__                                                                                      \
        }                                                                                                    \
    }

enum { WHEN_BROWSING = WHEN_IN_MENU | WHEN_LOOKING };

// Keys go by position, so that WASD is the same four keys on every layout. No two makes of pedals agree on
// their axes, so those are left to calibration.
const ControlAction action_table[] = {
    ACTION(CONTROL_THROTTLE, "throttle", "Throttle", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("Up", "W"),
           LEFT("W"), RIGHT("Up"), PAD("righttrigger+")),
    ACTION(CONTROL_BRAKE, "brake", "Brake, reverse", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("Down", "S"),
           LEFT("S"), RIGHT("Down"), PAD("lefttrigger+")),
    ACTION(CONTROL_STEER_LEFT, "steer_left", "Steer left", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("Left", "A"),
           LEFT("A"), RIGHT("Left"), PAD("leftx-", "dpleft"), WHEEL("axis 1-")),
    ACTION(CONTROL_STEER_RIGHT, "steer_right", "Steer right", ACTIONS_DRIVING, WHEN_DRIVING,
           KEYS("Right", "D"), LEFT("D"), RIGHT("Right"), PAD("leftx+", "dpright"), WHEEL("axis 1+")),
    ACTION(CONTROL_HANDBRAKE, "handbrake", "Handbrake", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("Space"),
           LEFT("Space"), RIGHT("Right Ctrl", "Right Shift"), PAD("a"), WHEEL("button 1")),
    ACTION(CONTROL_SHIFT_UP, "shift_up", "Shift up", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("E"), LEFT("E"),
           RIGHT("."), PAD("rightshoulder"), WHEEL("button 5")),
    ACTION(CONTROL_SHIFT_DOWN, "shift_down", "Shift down", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("Q"),
           LEFT("Q"), RIGHT(","), PAD("leftshoulder"), WHEEL("button 6")),
    ACTION(CONTROL_RESET, "reset", "Reset to the road", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("R"), LEFT("R"),
           RIGHT("Return"), PAD("y"), WHEEL("button 4")),
    ACTION(CONTROL_CAMERA, "camera", "Camera", ACTIONS_DRIVING, WHEN_DRIVING, KEYS("C"), LEFT("C"),
           RIGHT("/"), PAD("x"), WHEEL("button 3")),
    ACTION(CONTROL_USE_ITEM, "use_item", "Use the item", ACTIONS_DRIVING, WHEN_DRIVING,
           KEYS("F", "Left Ctrl"), LEFT("F"), RIGHT("L"), PAD("b"), WHEEL("button 7")),

    ACTION(CONTROL_PAUSE, "pause", "Pause", ACTIONS_GAME, WHEN_PLAYING, KEYS("Escape"), PAD("start"),
           WHEEL("button 2", "button 10")),
    ACTION(CONTROL_RESTART, "restart", "Restart", ACTIONS_GAME, WHEN_SOLO, KEYS("Backspace"),
           PAD("rightstick")),
    ACTION(CONTROL_CHAT, "chat", "Chat", ACTIONS_GAME, WHEN_NETWORKED | WHEN_TAGGING | WHEN_IN_MENU,
           KEYS("T")),
    ACTION(CONTROL_LINK_STATS, "link_stats", "Ping and loss", ACTIONS_GAME,
           WHEN_NETWORKED | WHEN_TAGGING | WHEN_IN_MENU, KEYS("F5"), PAD("rightstick")),
    ACTION(CONTROL_SNAPSHOT, "snapshot", "Save a picture", ACTIONS_GAME, WHEN_EVER, KEYS("F12"), PAD("back")),
    ACTION(CONTROL_FULLSCREEN, "full_screen", "Full screen", ACTIONS_GAME, WHEN_EVER, KEYS("F11")),
    ACTION(CONTROL_HUD, "hud", "Hide the HUD", ACTIONS_GAME, WHEN_EVER, KEYS("F2")),
    ACTION(CONTROL_MOTION_BLUR, "motion_blur", "Motion blur", ACTIONS_GAME, WHEN_PLAYING, KEYS("M")),
    ACTION(CONTROL_METER, "frame_times", "Frame times", ACTIONS_GAME, WHEN_EVER, KEYS("F3")),
    ACTION(CONTROL_DEBUG_VIEW, "debug_view", "Debug view", ACTIONS_GAME, WHEN_EVER, KEYS("F4")),

    ACTION(CONTROL_UP, "up", "Up", ACTIONS_MENUS, WHEN_BROWSING, KEYS("Up", "W"), PAD("dpup"),
           WHEEL("hat 1 up", "button 6")),
    ACTION(CONTROL_DOWN, "down", "Down", ACTIONS_MENUS, WHEN_BROWSING, KEYS("Down", "S"), PAD("dpdown"),
           WHEEL("hat 1 down", "button 5")),
    ACTION(CONTROL_LEFT, "left", "Left", ACTIONS_MENUS, WHEN_BROWSING, KEYS("Left", "A"), PAD("dpleft"),
           WHEEL("hat 1 left", "axis 1-")),
    ACTION(CONTROL_RIGHT, "right", "Right", ACTIONS_MENUS, WHEN_BROWSING, KEYS("Right", "D"), PAD("dpright"),
           WHEEL("hat 1 right", "axis 1+")),
    ACTION(CONTROL_ACCEPT, "select", "Select", ACTIONS_MENUS, WHEN_BROWSING, KEYS("Return", "Space"),
           PAD("a"), WHEEL("button 1")),
    ACTION(CONTROL_BACK, "back", "Back", ACTIONS_MENUS, WHEN_BROWSING, KEYS("Escape"), PAD("b"),
           WHEEL("button 2")),
    ACTION(CONTROL_TAB_LEFT, "previous_tab", "Previous tab", ACTIONS_MENUS, WHEN_IN_MENU, KEYS("PageUp"),
           PAD("leftshoulder"), WHEEL("button 8")),
    ACTION(CONTROL_TAB_RIGHT, "next_tab", "Next tab", ACTIONS_MENUS, WHEN_IN_MENU, KEYS("PageDown"),
           PAD("rightshoulder"), WHEEL("button 7")),
    ACTION(CONTROL_ERASE, "erase", "Erase", ACTIONS_MENUS, WHEN_IN_MENU, KEYS("Backspace"), PAD("x"),
           WHEEL("button 3")),
    ACTION(CONTROL_ROLL, "roll", "Roll a track", ACTIONS_MENUS, WHEN_IN_MENU, KEYS("R"), PAD("y"),
           WHEEL("button 4")),
    ACTION(CONTROL_ZOOM_IN, "zoom_in", "Zoom in", ACTIONS_MENUS, WHEN_LOOKING, KEYS("E"),
           PAD("rightshoulder"), WHEEL("button 7")),
    ACTION(CONTROL_ZOOM_OUT, "zoom_out", "Zoom out", ACTIONS_MENUS, WHEN_LOOKING, KEYS("Q"),
           PAD("leftshoulder"), WHEEL("button 8")),

    ACTION(CONTROL_FORWARD, "forward", "Forward", ACTIONS_TAG, WHEN_TAGGING, KEYS("W"), LEFT("W"), RIGHT("I"),
           PAD("lefty-")),
    ACTION(CONTROL_BACKWARD, "backward", "Backward", ACTIONS_TAG, WHEN_TAGGING, KEYS("S"), LEFT("S"),
           RIGHT("K"), PAD("lefty+")),
    ACTION(CONTROL_STRAFE_LEFT, "strafe_left", "Strafe left", ACTIONS_TAG, WHEN_TAGGING, KEYS("A"), LEFT("A"),
           RIGHT("J"), PAD("leftx-")),
    ACTION(CONTROL_STRAFE_RIGHT, "strafe_right", "Strafe right", ACTIONS_TAG, WHEN_TAGGING, KEYS("D"),
           LEFT("D"), RIGHT("L"), PAD("leftx+")),
    ACTION(CONTROL_FIRE, "fire", "Fire", ACTIONS_TAG, WHEN_TAGGING, KEYS("Mouse left", "Space"),
           LEFT("Space", "Mouse left"), RIGHT("Right Ctrl", "Right Shift"), PAD("righttrigger+")),
    ACTION(CONTROL_NEXT_FREQUENCY, "next_frequency", "Next frequency", ACTIONS_TAG, WHEN_TAGGING,
           KEYS("E", "Wheel down"), LEFT("E", "Wheel down"), RIGHT("O"), PAD("rightshoulder")),
    ACTION(CONTROL_PREVIOUS_FREQUENCY, "previous_frequency", "Previous frequency", ACTIONS_TAG, WHEN_TAGGING,
           KEYS("Q", "Wheel up"), LEFT("Q", "Wheel up"), RIGHT("U"), PAD("leftshoulder")),
    ACTION(CONTROL_SCORES, "scores", "Scoreboard", ACTIONS_TAG, WHEN_TAGGING, KEYS("Tab"), LEFT("Tab"),
           RIGHT("P"), PAD("y")),
    ACTION(CONTROL_POD_VIEW, "pod_view", "First person or chase", ACTIONS_TAG, WHEN_TAGGING, KEYS("C"),
           LEFT("C"), RIGHT("/"), PAD("x")),
    ACTION(CONTROL_GIVE_UP, "give_up", "Give up a life (hold)", ACTIONS_TAG, WHEN_TAGGING, KEYS("X"),
           LEFT("X"), RIGHT("Return"), PAD("leftstick")),
    ACTION(CONTROL_AIM_LEFT, "aim_left", "Aim left", ACTIONS_TAG, WHEN_TAGGING, KEYS("Left"), LEFT("F"),
           RIGHT("Left"), PAD("rightx-")),
    ACTION(CONTROL_AIM_RIGHT, "aim_right", "Aim right", ACTIONS_TAG, WHEN_TAGGING, KEYS("Right"), LEFT("H"),
           RIGHT("Right"), PAD("rightx+")),
    ACTION(CONTROL_AIM_UP, "aim_up", "Aim up", ACTIONS_TAG, WHEN_TAGGING, KEYS("Up"), LEFT("R"), RIGHT("Up"),
           PAD("righty-")),
    ACTION(CONTROL_AIM_DOWN, "aim_down", "Aim down", ACTIONS_TAG, WHEN_TAGGING, KEYS("Down"), LEFT("V"),
           RIGHT("Down"), PAD("righty+")),
    ACTION(CONTROL_FREQUENCY(0), "frequency_1", "Frequency 1", ACTIONS_TAG, WHEN_TAGGING, KEYS("1"),
           LEFT("1"), RIGHT("6"), PAD("dpup")),
    ACTION(CONTROL_FREQUENCY(1), "frequency_2", "Frequency 2", ACTIONS_TAG, WHEN_TAGGING, KEYS("2"),
           LEFT("2"), RIGHT("7"), PAD("dpright")),
    ACTION(CONTROL_FREQUENCY(2), "frequency_3", "Frequency 3", ACTIONS_TAG, WHEN_TAGGING, KEYS("3"),
           LEFT("3"), RIGHT("8"), PAD("dpdown")),
    ACTION(CONTROL_FREQUENCY(3), "frequency_4", "Frequency 4", ACTIONS_TAG, WHEN_TAGGING, KEYS("4"),
           LEFT("4"), RIGHT("9"), PAD("dpleft")),
    ACTION(CONTROL_FREQUENCY(4), "frequency_5", "Frequency 5", ACTIONS_TAG, WHEN_TAGGING, KEYS("5"),
           LEFT("5"), RIGHT("0"), PAD("b")),
};
const int action_table_size = COUNT_OF(action_table);
static_assert(COUNT_OF(action_table) <= MAX_ACTIONS, "a profile has room for every action");

int action_of(Control control) {
    for (int i = 0; i < action_table_size; i++) {
        if (action_table[i].control == control) {
            return i;
        }
    }
    return -1;
}

Controls controls_heeded(unsigned when) {
    Controls controls = 0;
    for (int i = 0; i < action_table_size; i++) {
        controls |= action_table[i].when & when ? action_table[i].control : 0;
    }
    return controls;
}

Controls controls_in_group(ActionGroup group) {
    Controls controls = 0;
    for (int i = 0; i < action_table_size; i++) {
        controls |= action_table[i].group == group ? action_table[i].control : 0;
    }
    return controls;
}

Controls controls_of_a_player(void) {
    return controls_in_group(ACTIONS_DRIVING) | controls_in_group(ACTIONS_TAG);
}
