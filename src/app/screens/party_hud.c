#include "app/screens/party_hud.h"

#include "app/screens/chat.h"
#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "app/screens/scores.h"
#include "app/screens/wording.h"

#define CHAT_WIDTH 380.0f
#define CHAT_HEIGHT 200.0f
#define ENTRY_HEIGHT 40.0f
#define LINK_WIDTH 196.0f
#define LINK_ROW_HEIGHT 22.0f
#define PADDING 14.0f
// Clear of the HUD's corners.
#define BELOW_PANELS 222.0f
#define ABOVE_MAP 182.0f

static Rect entry_rect(const App *app) {
    if (app->screen == &scores_screen) {
        Rect area = parts_area(app);
        return (Rect){area.x, rect_bottom(area) - 132, CHAT_WIDTH, ENTRY_HEIGHT};
    }
    Rect area = hud_area(app->display.painter);
    return (Rect){area.x, rect_bottom(area) - ABOVE_MAP - ENTRY_HEIGHT, CHAT_WIDTH, ENTRY_HEIGHT};
}

static void draw_link(Painter *painter, const LinkStats *stats) {
    const struct {
        const char *caption;
        Phrase figure;
    } rows[] = {
        {"PING", phrase("%.0f ms", stats->ping_ms)},
        {"LOSS", phrase("%.1f%%", 100 * stats->loss)},
        {"DOWN", phrase("%.0f B/s", stats->down_bytes_per_s)},
        {"UP", phrase("%.0f B/s", stats->up_bytes_per_s)},
        {"LEAD", phrase("%.0f ms", stats->lead_ms)},
        {"CORRECTIONS", phrase("%d", stats->corrections)},
        {"LAST ONE", phrase("%.2f m", stats->correction_m)},
    };
    Rect area = hud_area(painter);
    Rect panel = {rect_right(area) - LINK_WIDTH, area.y + BELOW_PANELS, LINK_WIDTH,
                  COUNT_OF(rows) * LINK_ROW_HEIGHT + PADDING};
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        float y = panel.y + PADDING / 2 + (i + 0.5f) * LINK_ROW_HEIGHT;
        label_draw(painter, v2(panel.x + PADDING, y), style_caption(COLOUR_MUTED, ALIGN_LEFT),
                   rows[i].caption);
        label_draw(painter, v2(rect_right(panel) - PADDING, y), style_value(15, COLOUR_TEXT, ALIGN_RIGHT),
                   rows[i].figure.text);
    }
}

static void draw_watching(App *app) {
    Painter *painter = app->display.painter;
    const Setup *setup = &game_world(app->race.game)->setup;
    Phrase change = phrase("Change %s  ·  You join the next round", wording_of(setup->mode)->vehicle);
    const Hint hints[] = {{CONTROL_LEFT | CONTROL_RIGHT, change.text}};
    vec2s centre = v2(painter->size.x / 2, rect_bottom(hud_area(painter)) - 40);
    Rect panel = rect_around(centre, parts_hints_width(app, hints, COUNT_OF(hints)) + 48, 80);
    LabelStyle title = style_display(23, COLOUR_TEXT, ALIGN_CENTRE);
    title.max_width = panel.width - 2 * PADDING;
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    label_draw(painter, v2(centre.x, centre.y - 16), title,
               phrase("Watching %s", setup->seats[app->race.panes[0].rig.seat].name).text);
    parts_hints(app, v2(centre.x, centre.y + 17), ALIGN_CENTRE, hints, COUNT_OF(hints));
}

void party_hud_draw_talk(App *app) {
    Rect entry = entry_rect(app);
    float bottom = app->panel == chat_panel ? entry.y - 4 : rect_bottom(entry);
    chat_draw_recent(app, (Rect){entry.x, bottom - CHAT_HEIGHT, CHAT_WIDTH, CHAT_HEIGHT});
}

void party_hud_draw(App *app) {
    party_hud_draw_talk(app);
    if (app->lan.shows_link) {
        draw_link(app->display.painter, &app->party.view.stats);
    }
    if (round_is_watched(app)) {
        draw_watching(app);
    }
}

void party_hud_controls(App *app) {
    if (app->pressed & CONTROL_PAUSE) {
        app->next_panel = round_menu_panel;
    } else if (app->pressed & CONTROL_CHAT) {
        app->next_panel = chat_panel;
    }
    int step = !!(app->pressed & CONTROL_RIGHT) - !!(app->pressed & CONTROL_LEFT);
    step += round_is_watched(app) && ui_take(&app->ui, UI_CLICK);
    if (step != 0 && round_is_watched(app)) {
        stage_watch(&app->race, app->race.panes[0].rig.seat + step);
    }
}

void chat_panel(App *app) {
    if (app->screen == &scores_screen) {
        scores_draw(app);
    } else {
        round_draw_hud(app);
    }
    if (chat_entry(app, entry_rect(app)) || ui_take(&app->ui, UI_BACK)) {
        app->lan.chat[0] = '\0';
        app->next_panel = NULL;
    }
}
