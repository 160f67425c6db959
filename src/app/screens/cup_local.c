// A cup in this window, from event to event.
#include "app/screens/backdrop.h"
#include "app/screens/cup_parts.h"
#include "app/screens/cups.h"
#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "modes/modes.h"
#include "os/clock.h"
#include "session/match.h"
#include "ui/dialog.h"

#define ROW_HEIGHT 40.0f
#define ROW_GAP 6.0f
#define CARD_TOP 84.0f
// The rest of the field is hurried home in steps of this much of the round, for this much of each frame.
#define HURRY_STEP_S 0.1
#define HURRY_BUDGET_S 0.03

static CupScene scene_of(App *app) {
    const LocalCup *local = &app->tour->local;
    return (CupScene){tour_programme(app, local->run.cup, local->run.seed), local->run.skill,
                      tour_table(local), (1U << local->people_count) - 1};
}

static void drive_next_event(App *app) {
    Setup setup = tour_set_up(app);
    round_start(app, &(RoundDesc){.course = &app->tour->course,
                                  .setup = &setup,
                                  .returns_to = &cup_standings_screen,
                                  .no_restart = true});
}

static void retry_panel(App *app) {
    int answer =
        dialog_ask(&app->ui, (Dialog){"Drive it again?",
                                      "Everybody loses their points from this event, and the new result "
                                      "stands even if it is worse.",
                                      {"Retry", "Keep the result"},
                                      1});
    if (answer != DIALOG_UNANSWERED) {
        app->next_panel = NULL;
    }
    if (answer == 0) {
        tour_take_back(app);
        drive_next_event(app);
    }
}

void cup_abandon_panel(App *app) {
    int answer = dialog_ask(&app->ui, (Dialog){"Abandon this cup?",
                                               "Its points are lost. Trophies that you have won stay yours.",
                                               {"Abandon", "Keep going"},
                                               1});
    if (answer != DIALOG_UNANSWERED) {
        app->next_panel = NULL;
    }
    if (answer == 0) {
        tour_end(app);
        app_go(app, &cups_screen);
    }
}

bool cup_is_driven(const App *app) {
    return app->set_round.returns_to == &cup_standings_screen;
}

Phrase cup_caption(App *app) {
    const Tour *tour = app->tour;
    const Cup *cup = &tour_programme(app, tour->local.run.cup, tour->local.run.seed)->cup;
    return phrase("%s  ·  %s", cup->title, cup->events[tour->event].title);
}

void cup_note_results(App *app) {
    tour_score(app, game_world(app->race.game));
}

void cup_advance_results(App *app, double elapsed_s) {
    Game *game = app->race.game;
    const World *world = game_world(game);
    bool was_over = world->state.over;
    for (double until_s = clock_now_s() + HURRY_BUDGET_S;
         app->tour->hurrying && !world->state.over && clock_now_s() < until_s;) {
        round_run_on(app, HURRY_STEP_S);
    }
    round_run_on(app, elapsed_s);
    if (!was_over) {
        cup_note_results(app);
    }
    if (app->tour->hurrying && world->state.over) {
        round_leave(app);
    }
}

void cup_results_buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    bool *hurrying = &app->tour->hurrying;
    *hurrying |= widget_button(ui, rect_next_row(&row, ROW_GAP),
                               *hurrying ? "The others are finishing" : "Cup standings", BUTTON_PRIMARY) ||
                 ui_take(ui, UI_BACK);
    row.height = ROW_HEIGHT;
    round_replay_buttons(app, rect_next_row(&row, ROW_GAP));
    if (widget_button(ui, row, "Retry event", BUTTON_PLAIN)) {
        *hurrying = false;
        app->next_panel = retry_panel;
    }
}

// A player's usual car stays their choice through an event that it cannot enter, unless they change it there.
static void car_choice(App *app, Rect rect, int player, const Mode *mode) {
    int *chosen = sofa_choices(app, player).car_model, models[CAR_MODEL_COUNT], count = 0, shown = 0;
    const char *titles[CAR_MODEL_COUNT];
    for (int model = 0; model < CAR_MODEL_COUNT; model++) {
        if (match_next_model(mode, model, 0) == model) {
            shown = model == *chosen ? count : shown;
            models[count] = model;
            titles[count++] = app->car_specs[model].title;
        }
    }
    Phrase label = sofa_count(app) == 1 ? phrase("Car") : phrase("Player %d", player + 1);
    if (widget_choice(&app->ui, rect, label.text, &shown, titles, count)) {
        *chosen = models[shown];
    }
}

static void lesser_buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    const CupRun *run = &app->tour->local.run;
    int count = 1 + (run->events_run > 0) + (run->events_run > 0 && !cup_is_over(run)), column = 0;
    if (count > 1 &&
        widget_button(ui, rect_column(row, column++, count, ROW_GAP), "Retry last", BUTTON_PLAIN)) {
        app->next_panel = retry_panel;
    }
    if (count > 2 && widget_button(ui, rect_column(row, column++, count, ROW_GAP), "Abandon", BUTTON_PLAIN)) {
        app->next_panel = cup_abandon_panel;
    }
    if (widget_button(ui, rect_column(row, column, count, ROW_GAP), count > 1 ? "Go on later" : "Back",
                      BUTTON_PLAIN) ||
        ui_take(ui, UI_BACK)) {
        app_go(app, &cups_screen);
    }
}

static void standings_interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    CupScene scene = scene_of(app);
    bool over = scene.table.events == CUP_EVENTS;
    int small_rows = 1 + (over ? 0 : sofa_count(app));
    Rect row = {area.x, rect_bottom(area) - 36 - WIDGET_HEIGHT - small_rows * (ROW_HEIGHT + ROW_GAP),
                COLUMN_WIDTH, ROW_HEIGHT};
    cup_draw_standings(app, &scene,
                       (Rect){area.x, area.y + CARD_TOP, COLUMN_WIDTH, row.y - area.y - CARD_TOP - ROW_GAP});
    for (int player = 0; player < sofa_count(app) && !over; player++) {
        car_choice(app, rect_next_row(&row, ROW_GAP), player,
                   modes[scene.programme->cup.events[scene.table.events].mode]);
    }
    row.height = WIDGET_HEIGHT;
    if (widget_button(ui, rect_next_row(&row, ROW_GAP),
                      over ? "To the ceremony" : phrase("Drive event %d", scene.table.events + 1).text,
                      BUTTON_PRIMARY)) {
        if (over) {
            app_go(app, &cup_ceremony_screen);
        } else {
            drive_next_event(app);
        }
    }
    row.height = ROW_HEIGHT;
    lesser_buttons(app, row);
    ui_move_by_rows(ui);
    const Hint hints[] = {
        {CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, "Cups"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

const Screen cup_standings_screen = {.subtitle = "Standings",
                                     .enter = round_clear,
                                     .advance = backdrop_advance,
                                     .draw_scene = backdrop_draw_scene,
                                     .interface = standings_interface};

static void enter_ceremony(App *app) {
    tour_end(app);
    cup_open_ceremony(app);
}

static bool draw_ceremony_scene(App *app) {
    CupTable table = tour_table(&app->tour->local);
    cup_draw_winning_car(app, &table);
    return true;
}

static void ceremony_interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    CupScene scene = scene_of(app);
    cup_draw_ceremony(app, &scene);
    if (widget_button(ui, cup_ceremony_button(area), "To the cabinet", BUTTON_PRIMARY) ||
        ui_take(ui, UI_BACK)) {
        app_go(app, &cups_screen);
    }
    parts_footer(app, &(Hint){CONTROL_ACCEPT, "Go on"}, 1);
}

const Screen cup_ceremony_screen = {.subtitle = "Ceremony",
                                    .enter = enter_ceremony,
                                    .advance = parts_turn_turntable,
                                    .draw_scene = draw_ceremony_scene,
                                    .interface = ceremony_interface};
