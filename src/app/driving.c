#include "app/driving.h"

#include <string.h>

#define TAP_S 0.1

static Command command_from(Driving driving) {
    return (Command){
        .steer = command_axis(driving.steer),
        .throttle = command_axis(driving.throttle),
        .brake = command_axis(driving.brake),
        .buttons = BUTTON_DRIFT_ASSIST | (driving.handbrake ? BUTTON_HANDBRAKE : 0) |
                   (driving.reset ? BUTTON_RESET : 0),
    };
}

// The frame's ticks have already been run, so a tap acts in those that come next.
static void advance_shared(Game *game, Input *input, double elapsed_s) {
    Command held = command_from(input_held(input)), tapped = command_from(input_held_or_tapped(input));
    if (memcmp(&held, &tapped, sizeof held) != 0) {
        game_tap(game, tapped, max_int((int)lround(fmin(elapsed_s, TAP_S) * TICK_HZ), 1));
    }
    input_forget_taps(input);
    game_advance(game, elapsed_s, held);
}

void driving_advance(Game *game, Input *input, double elapsed_s) {
    if (game_is_shared(game)) {
        advance_shared(game, input, elapsed_s);
        return;
    }
    if (game_advance(game, fmin(elapsed_s, TAP_S), command_from(input_held_or_tapped(input))) > 0) {
        input_forget_taps(input);
    }
    if (elapsed_s > TAP_S) {
        game_advance(game, elapsed_s - TAP_S, command_from(input_held(input)));
    }
}
