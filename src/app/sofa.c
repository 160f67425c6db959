#include "app/sofa.h"

#include "app/app.h"
#include "core/text.h"
#include "session/match.h"

#include <stdio.h>
#include <string.h>

static_assert((int)INPUT_MAX_PLAYERS == (int)MAX_LOCAL_PLAYERS, "whoever holds a device can play");

static Phrase usual_name(int player) {
    return phrase("Player %d", player + 1);
}

void sofa_init(App *app) {
    Choices first = sofa_choices(app, 0);
    for (int player = 1; player < MAX_LOCAL_PLAYERS; player++) {
        Companion *companion = &app->sofa.companions[player - 1];
        *companion =
            (Companion){.car_model = *first.car_model,
                        .paint = wrap_int(*first.paint + player, game_paints().count),
                        .camera = app->options->camera == OPTION_UNSET ? CAMERA_CHASE : *first.camera};
        text_copy(companion->name, NAME_SIZE, usual_name(player).text);
    }
    if (app->options->players > 1) {
        devices_seat(input_devices(app->input), app->options->players);
    }
}

int sofa_count(const App *app) {
    return devices_player_count(input_devices(app->input));
}

Choices sofa_choices(App *app, int player) {
    if (player == 0) {
        int *values = app->preferences.values;
        return (Choices){app->preferences.texts.name, &values[PREFER_CAR], &values[PREFER_PAINT],
                         &values[PREFER_CAMERA]};
    }
    Companion *companion = &app->sofa.companions[player - 1];
    return (Choices){companion->name, &companion->car_model, &companion->paint, &companion->camera};
}

static CarClass class_of_round(App *app, const Mode *mode) {
    return car_model_class(match_next_model(mode, *sofa_choices(app, 0).car_model, 0));
}

static int car_of(App *app, int player, const Mode *mode) {
    int model = match_next_model(mode, *sofa_choices(app, player).car_model, 0);
    CarClass wanted = class_of_round(app, mode);
    return car_model_class(model) == wanted ? model : car_class_model(wanted, 0);
}

void sofa_step_car(App *app, int player, const Mode *mode, int step) {
    if (class_of_round(app, mode) == CAR_CLASS_POD) { // there is only one, and it must not displace their car
        return;
    }
    int model = car_of(app, player, mode);
    do {
        model = match_next_model(mode, model, step);
    } while (player > 0 && car_model_class(model) != class_of_round(app, mode));
    *sofa_choices(app, player).car_model = model;
}

SeatSetup sofa_seat(App *app, int player, const Mode *mode) {
    Choices choices = sofa_choices(app, player);
    SeatSetup seat = {.car_model = car_of(app, player, mode),
                      .paint = game_paints().colours[*choices.paint],
                      .body = player == 0 ? app->preferences.values[PREFER_BODY] : 0,
                      .person = true};
    text_copy(seat.name, NAME_SIZE, choices.name[0] ? choices.name : usual_name(player).text);
    return seat;
}

static bool is_paint_taken(App *app, int player, int among) {
    for (int other = 0; other < among; other++) {
        if (other != player && *sofa_choices(app, other).paint == *sofa_choices(app, player).paint) {
            return true;
        }
    }
    return false;
}

void sofa_step_paint(App *app, int player, int step) {
    int *paint = sofa_choices(app, player).paint;
    *paint = wrap_int(*paint + step, game_paints().count);
    while (is_paint_taken(app, player, step == 0 ? player : sofa_count(app))) {
        *paint = wrap_int(*paint + (step < 0 ? -1 : 1), game_paints().count);
    }
}

// A name that is only a number stays with the number. So does the first player's, which is the owner's.
static void move_up(App *app, int player) {
    Choices to = sofa_choices(app, player - 1), from = sofa_choices(app, player);
    *to.car_model = *from.car_model;
    *to.paint = *from.paint;
    *to.camera = *from.camera;
    if (player > 1) {
        bool named = strcmp(from.name, usual_name(player).text) != 0;
        text_copy(to.name, NAME_SIZE, named ? from.name : usual_name(player - 1).text);
    }
    text_copy(from.name, NAME_SIZE, usual_name(player).text);
    bool(*aids)[AID_COUNT] = input_devices(app->input)->aids;
    memcpy(aids[player - 1], aids[player], sizeof *aids);
    app->sofa.cards[player - 1] = app->sofa.cards[player];
    app->sofa.ready[player - 1] = app->sofa.ready[player];
}

void sofa_leave(App *app, int player) {
    for (int later = player + 1; later < sofa_count(app); later++) {
        move_up(app, later);
    }
    devices_leave(input_devices(app->input), player);
}
