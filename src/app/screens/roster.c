#include "app/screens/roster.h"

#include "app/screens/wording.h"
#include "session/match.h"

#define HEAD_HEIGHT 38.0f
#define WIDE_ROW_HEIGHT 36.0f
#define NARROW_ROW_HEIGHT 21.0f
#define PADDING 10.0f
// More than this go in two columns.
enum { MAX_WIDE_ROWS = 10, MIN_WIDE_ROWS = 4 };

// Where things lie, as shares of a row's width. The figures end there, and the rest begin.
typedef struct {
    float text_size, car, state, ping, last, points;
} Columns;

static const Columns wide = {17, 0.4f, 0.53f, 0.77f, 0.86f, 0.98f};
static const Columns narrow = {13, 0.5f, 0.645f, 0.88f, 0, 0.985f};

typedef struct {
    App *app;
    const Mode *mode;
    const Columns *columns;
    int last_places[MAX_SEATS]; // by seat, from 1; 0 where this machine saw no result
} Table;

// Returns how many.
static int rank_players(const Lobby *lobby, int order[MAX_PLAYERS]) {
    int count = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (lobby->players[i].presence == PLAYER_NONE) {
            continue;
        }
        int place = count++;
        for (; place > 0 && lobby->players[order[place - 1]].points < lobby->players[i].points; place--) {
            order[place] = order[place - 1];
        }
        order[place] = i;
    }
    return count;
}

float roster_height(const Lobby *lobby) {
    int order[MAX_PLAYERS];
    int count = rank_players(lobby, order), narrow_rows = (count + 1) / 2;
    return HEAD_HEIGHT + PADDING +
           (count <= MAX_WIDE_ROWS ? max_int(count, MIN_WIDE_ROWS) * WIDE_ROW_HEIGHT
                                   : narrow_rows * NARROW_ROW_HEIGHT);
}

static vec2s cell(Rect row, float share) {
    return v2(row.x + row.width * share, rect_centre(row).y);
}

static void draw_head(const Table *table, Rect row) {
    Painter *painter = table->app->display.painter;
    const Columns *columns = table->columns;
    LabelStyle left = style_caption(COLOUR_MUTED, ALIGN_LEFT),
               right = style_caption(COLOUR_MUTED, ALIGN_RIGHT);
    label_draw(painter, v2(row.x + PADDING, rect_centre(row).y), left, "PLAYER");
    label_draw(painter, cell(row, columns->car), left,
               phrase_capitals(wording_of(table->mode)->vehicle).text);
    label_draw(painter, cell(row, columns->ping), right, "PING");
    label_draw(painter, cell(row, columns->last), right, columns == &wide ? "LAST" : "");
    label_draw(painter, cell(row, columns->points), right, columns == &wide ? "POINTS" : "PTS");
}

static void draw_state(Painter *painter, vec2s at, const Player *player, bool roomy) {
    LabelStyle style = style_caption(player->host ? COLOUR_TEXT : COLOUR_ACCENT, ALIGN_LEFT);
    style.size = roomy ? 12 : 11;
    Phrase fetching = phrase(roomy ? "ARENA %d%%" : "%d%%", 100 - player->missing_percent);
    const char *state = player->host ? "HOST" : "READY";
    if (player->presence == PLAYER_DROPPED) {
        style.colour = COLOUR_ALERT;
        state = "AWAY";
    } else if (player->missing_percent > 0) {
        state = fetching.text;
    } else if (!player->host && !player->profile.ready) {
        style.colour = colour_faded(COLOUR_MUTED, 0.6f);
        state = roomy ? "NOT READY" : "–";
    }
    label_draw(painter, at, style, state);
}

static void draw_name(const Table *table, Rect row, const Player *player, Colour ink) {
    Painter *painter = table->app->display.painter;
    LabelStyle name = style_body(table->columns->text_size, ink, ALIGN_LEFT);
    name.max_width = row.width * table->columns->car - 36;
    style_paint_dot(painter, v2(row.x + 15, rect_centre(row).y), name.size * 0.36f, player->profile.paint);
    label_draw(painter, v2(row.x + 30, rect_centre(row).y), name, player->profile.name);
}

static void draw_details(const Table *table, Rect row, const Player *player, Colour ink) {
    Painter *painter = table->app->display.painter;
    const Columns *columns = table->columns;
    bool roomy = columns == &wide;
    LabelStyle figure = style_body(columns->text_size - roomy * 2, COLOUR_MUTED, ALIGN_RIGHT);
    label_draw(painter, cell(row, columns->car), style_body(figure.size, COLOUR_MUTED, ALIGN_LEFT),
               table->app->car_specs[match_next_model(table->mode, player->profile.car_model, 0)].title);
    draw_state(painter, cell(row, columns->state), player, roomy);
    if (player->presence == PLAYER_PRESENT) {
        label_draw(painter, cell(row, columns->ping), figure,
                   phrase(roomy ? "%d ms" : "%d", player->ping_ms).text);
    }
    int place = player->seat >= 0 ? table->last_places[player->seat] : 0;
    if (roomy) {
        label_draw(painter, cell(row, columns->last), figure, place > 0 ? phrase_ordinal(place).text : "–");
    }
    label_draw(painter, cell(row, columns->points), style_value(columns->text_size, ink, ALIGN_RIGHT),
               phrase("%d", player->points).text);
}

// The first press asks, and the second removes. Returns whether the row has the focus.
static bool kick_item(App *app, Rect row, int player) {
    Ui *ui = &app->ui;
    UiItem item = ui_item(ui, row, false);
    bool asked = item.focused && ui->editing && app->lan.player_to_kick == player;
    if (ui_pressed(ui, item)) {
        if (asked) {
            party_ask(&app->party, MESSAGE_KICK, player);
        }
        ui->editing = !asked;
        app->lan.player_to_kick = player;
    }
    Colour colour = asked ? COLOUR_ALERT : COLOUR_ACCENT;
    painter_outline(ui->painter, row, 7, 2, colour_faded(colour, item.glow));
    if (item.focused) {
        label_draw(ui->painter, cell(row, wide.points), style_caption(colour, ALIGN_RIGHT),
                   asked ? "PRESS AGAIN TO KICK" : "KICK");
    }
    return item.focused;
}

static void player_row(const Table *table, Rect row, int index, int line) {
    App *app = table->app;
    const Player *player = &app->party.view.lobby.players[index];
    bool own = index == app->party.view.self, present = player->presence == PLAYER_PRESENT;
    Colour ink = present ? COLOUR_TEXT : COLOUR_MUTED;
    ink = own ? COLOUR_ACCENT : ink;
    style_table_row(app->display.painter, row, line, own);
    draw_name(table, row, player, ink);
    if (!(app->party.host && present && !own && kick_item(app, row, index))) {
        draw_details(table, row, player, ink);
    }
}

static void find_last_places(const Stage *race, int places[MAX_SEATS]) {
    if (!race->started) {
        return;
    }
    const World *world = game_world(race->game);
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);
    for (int rank = 0; rank < world->setup.seat_count; rank++) {
        places[standings[rank].seat] = rank + 1;
    }
}

void roster(App *app, Rect rect) {
    int order[MAX_PLAYERS];
    int count = rank_players(&app->party.view.lobby, order);
    int sides = count <= MAX_WIDE_ROWS ? 1 : 2, rows = (count + sides - 1) / sides;
    Table table = {.app = app, .mode = party_mode(&app->party), .columns = sides == 1 ? &wide : &narrow};
    find_last_places(&app->race, table.last_places);

    style_glass(app->display.painter, rect);
    float pitch = (rect.width - PADDING) / sides;
    for (int side = 0; side < sides; side++) {
        Rect row = {rect.x + PADDING + side * pitch, rect.y + 2, pitch - PADDING, HEAD_HEIGHT - 2};
        draw_head(&table, rect_next_row(&row, 0));
        row.height = sides == 1 ? WIDE_ROW_HEIGHT : NARROW_ROW_HEIGHT;
        for (int i = 0; i < rows && side * rows + i < count; i++) {
            player_row(&table, rect_next_row(&row, 0), order[side * rows + i], i);
        }
    }
}
