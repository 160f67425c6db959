// The end of a cup: the podium fills from third place up, beside the winner's car.
#include "app/screens/cup_parts.h"
#include "app/screens/parts.h"
#include "app/screens/trophy.h"
#include "view/hud/stopwatch.h"

#define PODIUM_WIDTH 470.0f
#define PODIUM_GAP 6.0f
#define BUTTONS_HEIGHT 104.0f
#define SHADE_HEIGHT 300.0f
#define ARRIVAL_S 0.5f
#define OWN_LINE_HEIGHT 30.0f

typedef struct {
    int column;
    float step_height, trophy_height, from_s;
} Step;

static const Step podium[] = {{1, 150, 220, 1.3f}, {0, 112, 128, 0.8f}, {2, 88, 112, 0.3f}};

void cup_open_ceremony(App *app) {
    parts_reset_turntable(app);
    app->curtain = 1;
    mixer_play(app->sound.mixer, (Shot){.cue = CUE_VICTORY});
}

void cup_draw_winning_car(App *app, const CupTable *table) {
    const SeatSetup *winner = &table->rows[0].entrant.driver;
    view_draw_turntable(app->display.view, winner, app->turntable_rad, app->display.quality,
                        app->display.viewport);
}

static void draw_step(Painter *painter, Rect ground, const CupRow *row, int rank, float age_s) {
    const Step *step = &podium[rank];
    float risen = ease_out(age_s - step->from_s, ARRIVAL_S);
    Rect block = rect_column(ground, step->column, COUNT_OF(podium), PODIUM_GAP);
    block.height = step->step_height;
    block.y -= block.height;
    vec2s top = v2(rect_centre(block).x, block.y);
    Medal medal = cup_trophy(rank);
    painter->layer = (Layer){risen, v2(0, 30 * (1 - risen))};
    painter_panel(painter, block, 6, colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.13f));
    painter_panel(painter, (Rect){block.x, block.y, block.width, 4}, 2, medal_colour(painter->taste, medal));
    LabelStyle name = style_display(rank == 0 ? 23 : 19, COLOUR_TEXT, ALIGN_CENTRE);
    name.max_width = block.width - 16;
    label_draw(painter, v2(top.x, top.y + 32), name, row->entrant.driver.name);
    label_draw(painter, v2(top.x, top.y + 60), style_value(16, COLOUR_MUTED, ALIGN_CENTRE),
               phrase("%d points", row->points).text);
    // Its coats of shading would show through each other if it faded in.
    painter->layer.opacity = 1;
    if (risen > 0) {
        trophy_draw(painter, top, step->trophy_height * risen, medal);
    }
    if (rank == 0 && risen == 1 && !painter->taste.steady) {
        trophy_sparkle(painter, top, step->trophy_height, age_s);
    }
}

static Phrase own_result(const CupRow *row, int rank) {
    Medal medal = cup_trophy(rank);
    const char *name = row->entrant.driver.name;
    return medal != MEDAL_NONE
               ? phrase("%s takes %s", name, medal_names[medal])
               : phrase("%s: %s, with %d points", name, phrase_ordinal(rank + 1).text, row->points);
}

static void draw_own_results(Painter *painter, Rect area, const CupScene *scene) {
    vec2s at = v2(rect_right(area), area.y + 6);
    for (int rank = 0; rank < scene->table.count; rank++) {
        const CupRow *row = &scene->table.rows[rank];
        if (row->index < MAX_PLAYERS && (scene->own >> row->index & 1)) {
            label_draw(painter, at, style_display(20, COLOUR_ACCENT, ALIGN_RIGHT),
                       own_result(row, rank).text);
            at.y += OWN_LINE_HEIGHT;
        }
    }
}

Rect cup_ceremony_button(Rect area) {
    return (Rect){area.x, rect_bottom(area) - BUTTONS_HEIGHT + 2 * PODIUM_GAP, PODIUM_WIDTH, WIDGET_HEIGHT};
}

void cup_draw_ceremony(App *app, const CupScene *scene) {
    Ui *ui = &app->ui;
    Painter *painter = ui->painter;
    Rect area = parts_area(app);
    if (!painter->drawing || scene->table.count == 0) {
        return;
    }
    style_top_shade(painter, (Rect){0, 0, painter->size.x, SHADE_HEIGHT}, 0.8f);
    if (!painter->taste.steady) {
        trophy_confetti(painter, ui->age_s - podium[0].from_s);
    }
    for (int rank = min_int(scene->table.count, COUNT_OF(podium)) - 1; rank >= 0; rank--) {
        draw_step(painter, (Rect){area.x, rect_bottom(area) - BUTTONS_HEIGHT, PODIUM_WIDTH, 0},
                  &scene->table.rows[rank], rank, ui->age_s);
    }
    ui_slide_in(ui, podium[0].from_s);
    LabelStyle title = style_display(56, COLOUR_TEXT, ALIGN_LEFT);
    title.max_width = area.width * 0.6f;
    label_draw(painter, v2(area.x, area.y + 48), title,
               phrase("Champion: %s", scene->table.rows[0].entrant.driver.name).text);
    draw_own_results(painter, area, scene);
    ui_slide_in(ui, 0);
    label_draw(
        painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
        phrase_capitals(phrase("%s  ·  %s", scene->programme->cup.title, skill_names[scene->skill]).text)
            .text);
}
