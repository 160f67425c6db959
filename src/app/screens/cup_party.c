#include "app/screens/cup_party.h"

#include "app/screens/backdrop.h"
#include "app/screens/parts.h"
#include "ui/dialog.h"

#define ROW_HEIGHT 40.0f
#define ROW_GAP 6.0f
#define CARD_TOP 84.0f
#define CEREMONY_AFTER_S (CUP_TABLE_SETTLES_S + 3)

const Programme *cup_party_programme(App *app) {
    const CupRun *run = &app->party.view.lobby.cup;
    const Rules *rules = party_rules(&app->party);
    if (cup_is_on(run) && run->cup == rules->cup) {
        return tour_programme(app, run->cup, run->seed);
    }
    return rules->cup == CUP_NONE ? NULL : tour_programme(app, rules->cup, rules->seed);
}

// Fails, and closes the panel, if there is nothing to show.
static bool find_scene(App *app, CupScene *scene) {
    const ClientView *view = &app->party.view;
    const CupRun *run = &view->lobby.cup;
    if (run->cup == CUP_NONE) {
        app->next_panel = NULL;
        return false;
    }
    *scene =
        (CupScene){tour_programme(app, run->cup, run->seed), run->skill, cup_lobby_table(&view->lobby), 0};
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        scene->own |= view->locals[local].present ? 1U << view->locals[local].self : 0;
    }
    return true;
}

static void ceremony_panel(App *app) {
    CupScene scene;
    if (!find_scene(app, &scene)) {
        return;
    }
    cup_draw_ceremony(app, &scene);
    if (widget_button(&app->ui, cup_ceremony_button(parts_area(app)), "Done", BUTTON_PRIMARY) ||
        ui_take(&app->ui, UI_BACK)) {
        app->next_panel = NULL;
        app->curtain = 1;
    }
    parts_footer(app, &(Hint){CONTROL_ACCEPT, "Go on"}, 1);
}

static void abandon_panel(App *app) {
    int answer = dialog_ask(
        &app->ui,
        (Dialog){"Abandon this cup?", "Everybody's cup points are lost.", {"Abandon", "Keep going"}, 1});
    if (answer == 0) {
        app->party.rules.cup = CUP_NONE;
    }
    if (answer != DIALOG_UNANSWERED) {
        app->next_panel = answer == 0 ? NULL : cup_party_panel;
    }
}

static void interval_buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    Party *party = &app->party;
    if (party->host && widget_button(ui, rect_next_row(&row, ROW_GAP), "Start now", BUTTON_PRIMARY)) {
        party_ask(party, MESSAGE_START, 0);
    }
    if (widget_way_out(ui, party->host ? rect_half(row, 0, ROW_GAP) : row, "Cars and chat")) {
        app->next_panel = NULL;
    }
    if (party->host && widget_button(ui, rect_half(row, 1, ROW_GAP), "Abandon cup", BUTTON_PLAIN)) {
        app->next_panel = abandon_panel;
    }
    parts_blurb(app, "The next event starts in a moment.");
}

void cup_party_panel(App *app) {
    Ui *ui = &app->ui;
    CupScene scene;
    if (!find_scene(app, &scene)) {
        return;
    }
    Rect area = parts_area(app);
    bool over = scene.table.events == CUP_EVENTS;
    int rows = app->party.host && !over ? 2 : 1;
    Rect row = {area.x, rect_bottom(area) - 30 - rows * (ROW_HEIGHT + ROW_GAP), COLUMN_WIDTH, ROW_HEIGHT};
    cup_draw_standings(app, &scene,
                       (Rect){area.x, area.y + CARD_TOP, COLUMN_WIDTH, row.y - area.y - CARD_TOP - ROW_GAP});
    if (!over) {
        interval_buttons(app, row);
    } else if (widget_button(ui, row, "To the ceremony", BUTTON_PRIMARY) || ui_take(ui, UI_BACK) ||
               ui->age_s > CEREMONY_AFTER_S) {
        cup_open_ceremony(app);
        app->next_panel = ceremony_panel;
    }
    const Hint hints[] = {{CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, over ? "Go on" : "Lobby"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

void cup_party_advance(App *app, double elapsed_s) {
    (app->panel == ceremony_panel ? parts_turn_turntable : backdrop_advance)(app, elapsed_s);
}

bool cup_party_draw_scene(App *app) {
    if (app->panel != ceremony_panel) {
        return backdrop_draw_scene(app);
    }
    CupTable table = cup_lobby_table(&app->party.view.lobby);
    cup_draw_winning_car(app, &table);
    return true;
}

static void enter_farewell(App *app) {
    app->next_panel = cup_party_panel;
}

static void farewell_interface(App *app) {
    if (!app->next_panel) {
        app_go(app, &menu_screen);
    }
}

const Screen cup_farewell_screen = {.subtitle = "Ceremony",
                                    .enter = enter_farewell,
                                    .advance = cup_party_advance,
                                    .draw_scene = cup_party_draw_scene,
                                    .interface = farewell_interface};
