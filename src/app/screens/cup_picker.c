// The cups, each with its trophies, its events and how far it has got.
#include "app/screens/backdrop.h"
#include "app/screens/cup_parts.h"
#include "app/screens/cups.h"
#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "app/screens/sofa.h"
#include "os/process.h"

#define LIST_WIDTH 372.0f
#define SIDE_GAP 16.0f
#define HEAD_HEIGHT 148.0f
#define ROW_HEIGHT 42.0f
#define SHELF_WIDTH 290.0f
#define SMALL_SHELF_WIDTH 120.0f
#define PADDING 22.0f
enum { LISTED_CUPS = CUP_COUNT - CUP_FIRST, ROLLED_SEEDS = 1000000 };

static void enter(App *app) {
    round_clear(app);
    tour_read_saved(app);
}

static Phrase progress(const LocalCup *local) {
    if (cup_is_over(&local->run)) {
        return phrase("The ceremony is waiting");
    }
    CupTable table = tour_table(local);
    return table.events == 0
               ? phrase("Entered")
               : phrase("%s after event %d", phrase_ordinal(tour_best_rank(&table) + 1).text, table.events);
}

static void draw_listed(const void *context, Painter *painter, Rect row, int index) {
    App *app = *(App *const *)context;
    int cup = CUP_FIRST + index;
    LocalCup local;
    bool begun = tour_find(app, cup, &local);
    vec2s at = v2(row.x + 16, rect_centre(row).y);
    label_draw(painter, v2(at.x, at.y - (begun ? 10 : 0)), style_display(20, COLOUR_TEXT, ALIGN_LEFT),
               cup_listed_title(app, cup));
    if (begun) {
        label_draw(painter, v2(at.x, at.y + 14), style_body(14, COLOUR_ACCENT, ALIGN_LEFT),
                   progress(&local).text);
    }
    cup_draw_shelf(app, (Rect){rect_right(row) - SMALL_SHELF_WIDTH - 8, at.y - 19, SMALL_SHELF_WIDTH, 38},
                   cup, false);
}

static void draw_head(App *app, Rect card, const Programme *programme) {
    Painter *painter = app->display.painter;
    Rect inside = rect_inset(card, PADDING);
    style_glass(painter, card);
    LabelStyle title = style_display(34, COLOUR_TEXT, ALIGN_LEFT),
               blurb = style_body(17, COLOUR_MUTED, ALIGN_LEFT);
    title.max_width = blurb.max_width = inside.width - SHELF_WIDTH - PADDING;
    label_draw(painter, v2(inside.x, inside.y + 18), title, programme->cup.title);
    label_paragraph(painter, v2(inside.x, inside.y + 60), blurb, programme->cup.blurb);
    cup_draw_shelf(app, (Rect){rect_right(inside) - SHELF_WIDTH, card.y + 16, SHELF_WIDTH, card.height - 30},
                   programme->number, true);
}

static void seed_choices(App *app, Rect rect) {
    Tour *tour = app->tour;
    widget_number(&app->ui, rect, "Seed", &tour->seed);
    if (app->pressed & CONTROL_ROLL) {
        tour->seed = process_entropy() % ROLLED_SEEDS;
        app->ui.editing = false;
    }
}

static void choices(App *app, Rect row, int cup, const LocalCup *begun) {
    if (begun) {
        style_glass(app->ui.painter, row);
        label_draw(
            app->ui.painter, v2(row.x + PADDING, rect_centre(row).y), style_body(17, COLOUR_TEXT, ALIGN_LEFT),
            phrase("%s, against %s rivals.", progress(begun).text, skill_names[begun->run.skill]).text);
    } else if (cup == CUP_OF_SEED) {
        parts_preference(app, rect_half(row, 0, WIDGET_GAP), "Rivals", PREFER_SKILL);
        seed_choices(app, rect_half(row, 1, WIDGET_GAP));
    } else {
        parts_preference(app, row, "Rivals", PREFER_SKILL);
    }
}

static void buttons(App *app, Rect row, int cup, const LocalCup *begun, bool opened) {
    Ui *ui = &app->ui;
    Tour *tour = app->tour;
    int count = begun ? 4 : 3, column = 0;
    if (widget_button(ui, rect_column(row, column++, count, WIDGET_GAP), begun ? "Continue" : "Enter the cup",
                      BUTTON_PRIMARY) ||
        opened) {
        if (begun) {
            tour->local = *begun;
        } else {
            tour_begin(app, cup, tour->seed, app->preferences.values[PREFER_SKILL]);
        }
        app_go(app, &cup_standings_screen);
    }
    if (begun && widget_button(ui, rect_column(row, column++, count, WIDGET_GAP), "Abandon", BUTTON_PLAIN)) {
        tour->local = *begun;
        app->next_panel = cup_abandon_panel;
    }
    if (widget_button(ui, rect_column(row, column++, count, WIDGET_GAP),
                      phrase("Players: %d", sofa_count(app)).text, BUTTON_PLAIN)) {
        sofa_open(app, &cups_screen, &cups_screen);
    }
    if (widget_way_out(ui, rect_column(row, column, count, WIDGET_GAP), "Back")) {
        app_go(app, &menu_screen);
    }
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Tour *tour = app->tour;
    Rect area = parts_area(app);
    parts_veil(app);
    ui_slide_in(ui, 0);
    parts_heading(app, "Four events, one trophy", "Championship");
    Rect list = {area.x, area.y + 92, LIST_WIDTH, area.height - 122};
    bool opened = list_run(ui, list, &tour->list,
                           (List){LISTED_CUPS, floorf((list.height - PADDING) / LISTED_CUPS), draw_listed,
                                  &app, .rank = BUTTON_PRIMARY});

    ui_slide_in(ui, 0.08f);
    int cup = CUP_FIRST + tour->list.selected;
    LocalCup local;
    const LocalCup *begun = tour_find(app, cup, &local) ? &local : NULL;
    const Programme *programme = tour_programme(app, cup, begun ? begun->run.seed : tour->seed);
    Rect row = {rect_right(list) + SIDE_GAP, list.y, area.width - LIST_WIDTH - SIDE_GAP, HEAD_HEIGHT};
    draw_head(app, rect_next_row(&row, WIDGET_GAP), programme);
    row.height = rect_bottom(list) - row.y - 2 * (ROW_HEIGHT + WIDGET_GAP);
    cup_draw_events(app, rect_next_row(&row, WIDGET_GAP), programme, CUP_EVENTS,
                    begun ? begun->run.events_run : -1);
    row.height = ROW_HEIGHT;
    choices(app, rect_next_row(&row, WIDGET_GAP), cup, begun);
    buttons(app, row, cup, begun, opened);
    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"},
                          {CONTROL_ACCEPT, "Select"},
                          {CONTROL_BACK, "Back"},
                          {CONTROL_ROLL, "Roll a seed"}};
    parts_footer(app, hints, COUNT_OF(hints) - (cup != CUP_OF_SEED || begun));
}

const Screen cups_screen = {.subtitle = "Championship",
                            .enter = enter,
                            .advance = backdrop_advance,
                            .draw_scene = backdrop_draw_scene,
                            .interface = interface};
