#include "app/driving.h"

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

void driving_advance(Game *game, Input *input, double elapsed_s) {
    if (game_advance(game, fmin(elapsed_s, TAP_S), command_from(input_held_or_tapped(input))) > 0) {
        input_forget_taps(input);
    }
    if (elapsed_s > TAP_S) {
        game_advance(game, elapsed_s - TAP_S, command_from(input_held(input)));
    }
}
