#include "app/screens/scores.h"

#include "app/screens/cup_party.h"
#include "app/screens/outcome.h"
#include "app/screens/parts.h"
#include "app/screens/party_hud.h"
#include "app/screens/round.h"
#include "view/hud/standings.h"

#define TABLE_WIDTH 748.0f
#define SIDE_WIDTH 380.0f
#define BUTTON_WIDTH 150.0f
#define BUTTON_HEIGHT 42.0f
#define FAREWELL_AFTER_S 6.0f

// The server adds a round's points when it is over. Bots keep none.
static void find_points(const Lobby *lobby, const World *world, const Standing *standings,
                        SeatPoints *points) {
    for (int rank = 0; rank < world->setup.seat_count; rank++) {
        SeatPoints *own = &points[standings[rank].seat];
        *own = (SeatPoints){server_points(world->setup.mode, &standings[rank], rank), -1};
        for (const Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
            if (player->presence != PLAYER_NONE && player->seat == standings[rank].seat) {
                own->total = player->points + (lobby->phase == PHASE_RACING ? own->gained : 0);
            }
        }
    }
}

// A cup's totals are kept for its own table, which comes next.
static void find_cup_points(const World *world, const Standing *standings, SeatPoints *points) {
    for (int rank = 0; rank < world->setup.seat_count; rank++) {
        points[standings[rank].seat] = (SeatPoints){cup_points(rank + 1), -1};
    }
}

// Returns where the buttons for its replay go.
static Rect draw_results(App *app) {
    Rect area = parts_area(app);
    const Lobby *lobby = &app->party.view.lobby;
    const World *world = game_world(app->race.game);
    Standing standings[MAX_SEATS];
    SeatPoints points[MAX_SEATS] = {0};
    world->setup.mode->standings(world, standings);
    int running = lobby->phase == PHASE_RACING;
    Phrase caption = phrase("Round %d", lobby->rounds_played + running);
    if (lobby->cup.cup == CUP_NONE) {
        find_points(lobby, world, standings, points);
    } else {
        find_cup_points(world, standings, points);
        caption = phrase("Event %d of %d", lobby->cup.events_run + running, CUP_EVENTS);
    }
    Phrase remark = phrase("+%d points", points[max_int(app->party.view.seat, 0)].gained);
    float bottom = outcome_draw(app, SIDE_WIDTH, standings, (Outcome){caption.text, .remark = remark.text});
    standings_draw(app->display.painter,
                   (Rect){rect_right(area) - TABLE_WIDTH, area.y, TABLE_WIDTH, area.height - 36}, world,
                   standings, outcome_own_seats(app), world->level->track.name, points);
    return (Rect){area.x, bottom + WIDGET_GAP, SIDE_WIDTH, BUTTON_HEIGHT};
}

static const char *status(const App *app) {
    const CupRun *run = &app->party.view.lobby.cup;
    if (app->party.view.status == CLIENT_ENDED && !cup_is_over(run)) {
        return "This game has ended: there are no more rounds.";
    }
    if (!game_world(app->race.game)->state.over) {
        return "Waiting for the others to finish.";
    }
    return run->cup == CUP_NONE ? "Back to the lobby in a moment."
                                : "The cup's standings follow in a moment.";
}

Rect scores_draw(App *app) {
    parts_shade(app);
    Rect spare = draw_results(app);
    parts_blurb(app, status(app));
    party_hud_draw_talk(app);
    return spare;
}

static Rect button_rect(const App *app) {
    Rect area = parts_area(app);
    return (Rect){area.x, rect_bottom(area) - 30 - BUTTON_HEIGHT, BUTTON_WIDTH, BUTTON_HEIGHT};
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    ui->painter->layer.opacity = ease_out(ui->age_s, 0.3f);
    Rect spare = scores_draw(app);
    if (widget_way_out(ui, button_rect(app), "Menu")) {
        app->next_panel = round_menu_panel;
    }
    round_replay_buttons(app, spare);
    party_hud_controls(app);
    const Hint hints[] = {{CONTROL_BACK, "Menu"}, {CONTROL_CHAT, "Chat"}};
    parts_footer(app, hints, COUNT_OF(hints) - input_uses_pad(app->input));
}

// A server that closes with its cup has no lobby to hold the ceremony in.
static void advance(App *app, double elapsed_s) {
    const ClientView *view = &app->party.view;
    round_run_on(app, elapsed_s);
    if (view->status == CLIENT_ENDED && cup_is_over(&view->lobby.cup) && app->ui.age_s > FAREWELL_AFTER_S) {
        app_go(app, &cup_farewell_screen);
    }
}

const Screen scores_screen = {
    .subtitle = "Results", .advance = advance, .draw_scene = round_draw_scene, .interface = interface};

void last_round_panel(App *app) {
    parts_veil(app);
    ui_slide_in(&app->ui, 0);
    if (!app->race.started || widget_button(&app->ui, button_rect(app), "Back", BUTTON_PRIMARY) ||
        ui_take(&app->ui, UI_BACK)) {
        app->next_panel = NULL;
        return;
    }
    round_replay_buttons(app, draw_results(app));
}
