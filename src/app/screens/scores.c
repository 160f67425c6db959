#include "app/screens/scores.h"

#include "app/screens/parts.h"
#include "app/screens/party_hud.h"
#include "app/screens/record_parts.h"
#include "app/screens/round.h"
#include "view/standings.h"

#define TABLE_WIDTH 748.0f
#define SIDE_WIDTH 380.0f
#define BUTTON_WIDTH 150.0f
#define BUTTON_HEIGHT 42.0f

// The server adds a round's points when it is over. Bots keep none.
static void find_totals(const Lobby *lobby, const Standing *standings, int count, int totals[MAX_SEATS]) {
    for (const Standing *row = standings; row < standings + count; row++) {
        totals[row->seat] = -1;
        for (const Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
            if (player->presence != PLAYER_NONE && player->seat == row->seat) {
                totals[row->seat] = player->points + (lobby->phase == PHASE_RACING ? row->score : 0);
            }
        }
    }
}

static void draw_outcome(App *app, const Standing *standings, int count) {
    Painter *painter = app->display.painter;
    Rect area = parts_area(app);
    const Lobby *lobby = &app->party.view.lobby;
    Phrase round = phrase("ROUND %d", lobby->rounds_played + (lobby->phase == PHASE_RACING));
    int rank = 0;
    while (rank < count && standings[rank].seat != app->party.view.seat) {
        rank++;
    }
    if (rank == count) {
        parts_heading(app, round.text, "Results");
        return;
    }
    label_draw(painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT), round.text);
    label_draw(painter, v2(area.x, area.y + 70), style_display(104, COLOUR_TEXT, ALIGN_LEFT),
               phrase_ordinal(rank + 1).text);
    const Standing *own = &standings[rank];
    label_draw(painter, v2(area.x + 2, area.y + 140), style_value(21, COLOUR_ACCENT, ALIGN_LEFT),
               own->finished ? phrase("%s  ·  +%d points", phrase_time(own->time_ms).text, own->score).text
                             : "Did not finish");
    if (app->timekeepers[0]) {
        const Verdict *verdict = timekeeper_verdict(app->timekeepers[0]);
        record_draw_medal(painter, v2(area.x + SIDE_WIDTH - 28, area.y + 72), 34, verdict->medal);
        record_draw_verdict(painter, v2(area.x + 2, area.y + 176), verdict);
    }
}

static void draw_results(App *app) {
    Rect area = parts_area(app);
    const World *world = game_world(app->race.game);
    Standing standings[MAX_SEATS];
    int totals[MAX_SEATS];
    world->setup.mode->standings(world, standings);
    find_totals(&app->party.view.lobby, standings, world->setup.seat_count, totals);
    draw_outcome(app, standings, world->setup.seat_count);
    standings_draw(app->display.painter,
                   (Rect){rect_right(area) - TABLE_WIDTH, area.y, TABLE_WIDTH, area.height - 36}, world,
                   standings, app->party.view.seat, world->level->track.name, totals);
}

static const char *status(const App *app) {
    if (app->party.view.status == CLIENT_ENDED) {
        return "This game has ended: there are no more rounds.";
    }
    return game_world(app->race.game)->state.over ? "Back to the lobby in a moment."
                                                  : "Waiting for the others to finish.";
}

static void draw_status(App *app) {
    Painter *painter = app->display.painter;
    Rect area = parts_area(app);
    LabelStyle style = style_body(17, COLOUR_TEXT, ALIGN_CENTRE);
    float width = label_width(painter, style, status(app)) + 40;
    vec2s centre = v2(rect_right(area) - width / 2, rect_bottom(area));
    style_glass(painter, rect_around(centre, width, BUTTON_HEIGHT));
    label_draw(painter, centre, style, status(app));
}

void scores_draw(App *app) {
    parts_shade(app);
    draw_results(app);
    draw_status(app);
    party_hud_draw_talk(app);
}

static Rect button_rect(const App *app) {
    Rect area = parts_area(app);
    return (Rect){area.x, rect_bottom(area) - 30 - BUTTON_HEIGHT, BUTTON_WIDTH, BUTTON_HEIGHT};
}

static Rect replay_rect(const App *app) {
    Rect area = parts_area(app);
    return (Rect){area.x, area.y + 208, SIDE_WIDTH, BUTTON_HEIGHT};
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    ui->painter->layer.opacity = ease_out(ui->age_s, 0.3f);
    scores_draw(app);
    if (widget_button(ui, button_rect(app), "Menu", BUTTON_PLAIN) || ui_take(ui, UI_BACK)) {
        app->next_panel = round_menu_panel;
    }
    round_replay_buttons(app, replay_rect(app));
    party_hud_controls(app);
    const Hint hints[] = {{CONTROL_BACK, "Menu"}, {CONTROL_CHAT, "Chat"}};
    parts_footer(app, hints, COUNT_OF(hints) - input_uses_pad(app->input));
}

const Screen scores_screen = {
    .subtitle = "Results", .advance = round_run_on, .draw_scene = round_draw_scene, .interface = interface};

void last_round_panel(App *app) {
    parts_veil(app);
    ui_slide_in(&app->ui, 0);
    if (!app->race.started || widget_button(&app->ui, button_rect(app), "Back", BUTTON_PRIMARY) ||
        ui_take(&app->ui, UI_BACK)) {
        app->next_panel = NULL;
        return;
    }
    round_replay_buttons(app, replay_rect(app));
    draw_results(app);
}
