#include "app/screens/rules.h"

#include "app/screens/cup_party.h"
#include "app/screens/parts.h"
#include "app/screens/picker.h"
#include "app/screens/round.h"
#include "app/screens/rule_rows.h"
#include "app/screens/wording.h"
#include "modes/modes.h"
#include "ui/text_field.h"
#include "ui/units.h"

#include <string.h>

#define ROW_HEIGHT 37.0f
#define ROW_GAP 4.0f
// Past this many, the rows share the same height.
#define ROOMY_ROWS 10.4f
#define PADDING 20.0f
#define TITLE_HEIGHT 52.0f
#define FACTS_WIDTH 256.0f
#define CAPTION_WIDTH 72.0f
#define PREVIEW_WIDTH 620.0f
#define PREVIEW_HEIGHT 477.0f
enum { FACT_COUNT = 3, TICKS_A_MINUTE = 60 * TICK_HZ };

bool rules_follow_seed(const Rules *rules) {
    return rules->cup == CUP_NONE || rules->cup == CUP_OF_SEED;
}

static Phrase track_title(const Party *party) {
    const Rules *rules = party_rules(party);
    if (rules->custom) {
        return phrase("%s", rules->track_name);
    }
    return party->view.lobby.roll_seeds ? phrase("A surprise %s", wording_of(party_mode(party))->place)
                                        : phrase("Seed %u", rules->seed);
}

static Phrase mode_phrase(const Party *party) {
    const Rules *rules = party_rules(party);
    const Mode *mode = modes[rules->mode];
    if (mode->usual_seconds > 0 && rules->limit_ticks > 0) {
        return phrase("%s, %.3g min", mode->title, (double)rules->limit_ticks / TICKS_A_MINUTE);
    }
    int laps = mode_laps(mode, !party_knows_course(party) || party->course.track.closed, rules->laps);
    return mode->one_run ? phrase("%s", mode->title)
                         : phrase("%s, %d %s", mode->title, laps, laps == 1 ? "lap" : "laps");
}

static Phrase bots_phrase(int bots) {
    if (bots == BOTS_FILL_GRID) {
        return phrase("fill the grid");
    }
    return bots == 0 ? phrase("none") : phrase("%d", bots);
}

static void draw_fact(Painter *painter, Rect *row, const char *caption, Phrase fact) {
    float y = rect_centre(rect_next_row(row, 0)).y;
    label_draw(painter, v2(row->x, y), style_caption(COLOUR_MUTED, ALIGN_LEFT), caption);
    LabelStyle style = style_body(15, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = row->width - CAPTION_WIDTH;
    label_draw(painter, v2(row->x + CAPTION_WIDTH, y), style, phrase_sentence(fact.text).text);
}

static const char *theme_name(const Party *party) {
    int theme = party_rules(party)->theme;
    if (theme != THEME_BY_SEED) {
        return theme_names[theme];
    }
    return party_knows_course(party) ? theme_names[party->course.track.theme] : "its own";
}

static void draw_track(App *app, Rect card, Rect map) {
    Painter *painter = app->display.painter;
    const Party *party = &app->party;
    style_glass(painter, card);
    LabelStyle title = style_display(23, COLOUR_TEXT, ALIGN_LEFT);
    title.max_width = card.width - 2 * PADDING - 80;
    label_draw(painter, v2(card.x + PADDING, card.y + 28), title, track_title(party).text);
    if (party_knows_course(party) && party->course.built) {
        minimap_draw(&party->course.map, painter, map, 0);
        label_draw(painter, v2(rect_right(card) - PADDING, card.y + 28),
                   style_body(15, COLOUR_MUTED, ALIGN_RIGHT),
                   parts_extent(painter->taste, &party->course.map).text);
    } else {
        label_draw(painter, rect_centre(map), style_display(88, COLOUR_FAINT, ALIGN_CENTRE), "?");
    }
}

// A server that rolls its seeds does not know a seed's cup until it begins.
static bool is_cup_a_surprise(const Lobby *lobby) {
    return lobby->rules.cup == CUP_OF_SEED && lobby->roll_seeds && !cup_is_on(&lobby->cup);
}

static void draw_cup(App *app, Rect card, const Programme *programme) {
    Painter *painter = app->display.painter;
    const Lobby *lobby = &app->party.view.lobby;
    bool surprise = is_cup_a_surprise(lobby), on = cup_is_on(&lobby->cup);
    style_glass(painter, card);
    label_draw(painter, v2(card.x + PADDING, card.y + 28), style_display(23, COLOUR_TEXT, ALIGN_LEFT),
               surprise ? "A surprise cup" : programme->cup.title);
    label_draw(
        painter, v2(rect_right(card) - PADDING, card.y + 28), style_body(15, COLOUR_MUTED, ALIGN_RIGHT),
        phrase("%s bots",
               phrase_sentence(skill_names[on ? lobby->cup.skill : party_rules(&app->party)->skill]).text)
            .text);
    Rect row = {card.x + PADDING, card.y + TITLE_HEIGHT, card.width - 2 * PADDING,
                floorf((card.height - TITLE_HEIGHT - PADDING / 2) / CUP_EVENTS)};
    for (int i = 0; i < CUP_EVENTS && !surprise; i++) {
        const CupEvent *event = &programme->cup.events[i];
        bool next = i == (on ? lobby->cup.events_run : 0);
        float y = rect_centre(rect_next_row(&row, 0)).y;
        label_draw(painter, v2(row.x, y), style_body(15, next ? COLOUR_ACCENT : COLOUR_TEXT, ALIGN_LEFT),
                   phrase("%d  %s", i + 1, event->title).text);
        label_draw(painter, v2(rect_right(row), y), style_body(14, COLOUR_MUTED, ALIGN_RIGHT),
                   cup_event_kind(event).text);
    }
}

void rules_draw_card(App *app, Rect card) {
    const Programme *programme = cup_party_programme(app);
    if (programme) {
        draw_cup(app, card, programme);
        return;
    }
    Painter *painter = app->display.painter;
    const Rules *rules = party_rules(&app->party);
    Rect inside = {card.x + PADDING, card.y + TITLE_HEIGHT, card.width - 2 * PADDING,
                   card.height - TITLE_HEIGHT - PADDING / 2};
    Phrase twists = rule_rows_summary(modes[rules->mode], &rules->twists);
    float pitch = floorf(inside.height / (FACT_COUNT + (twists.text[0] != 0)));
    draw_track(app, card,
               (Rect){inside.x + FACTS_WIDTH, inside.y, inside.width - FACTS_WIDTH, FACT_COUNT * pitch});
    Rect row = {inside.x, inside.y, FACTS_WIDTH, pitch};
    draw_fact(painter, &row, "MODE", mode_phrase(&app->party));
    draw_fact(painter, &row, "THEME",
              phrase("%s, %s", theme_name(&app->party), weather_names[rules->weather]));
    Phrase bots = bots_phrase(rules->bots);
    draw_fact(painter, &row, "BOTS",
              rules->bots == 0 ? bots : phrase("%s, %s", bots.text, skill_names[rules->skill]));
    if (twists.text[0]) {
        row.width = inside.width; // it lies under the map
        draw_fact(painter, &row, "WITH", twists);
    }
}

static void take_seed(App *app, Favourite favourite) {
    Rules *rules = &app->party.rules;
    rules->custom = false;
    rules->seed = favourite.seed;
    rules->theme = favourite.theme == theme_of_seed(favourite.seed) ? THEME_BY_SEED : (int)favourite.theme;
}

static void take_track(App *app, const Track *track) {
    app->party.rules.theme = THEME_BY_SEED;
    party_choose_track(&app->party, track);
}

static void track_rows(App *app, Rect *row) {
    Rules *rules = &app->party.rules;
    Phrase place = phrase_sentence(wording_of(modes[rules->mode])->place);
    if (widget_link(&app->ui, rect_next_row(row, ROW_GAP), place.text,
                    rules->custom ? rules->track_name : "From the seed")) {
        picker_open(app, (PickerDesc){rules->mode, rules_panel, take_seed, take_track});
    }
    if (widget_number(&app->ui, rect_next_row(row, ROW_GAP),
                      rules->custom ? "Or a seed" : phrase("%s seed", place.text).text, &rules->seed)) {
        rules->custom = false;
    }
}

static void bots_row(Ui *ui, Rect row, int *bots) {
    enum { CHOICES = MAX_SEATS - BOTS_FILL_GRID };
    Phrase phrases[CHOICES];
    const char *names[CHOICES];
    for (int i = 0; i < CHOICES; i++) {
        phrases[i] = bots_phrase(i + BOTS_FILL_GRID);
        names[i] = phrases[i].text;
    }
    int choice = min_int(*bots - BOTS_FILL_GRID, CHOICES - 1);
    widget_choice(ui, row, "Bots", &choice, names, CHOICES);
    *bots = choice + BOTS_FILL_GRID;
}

static void round_rows(App *app, Rect *row) {
    Ui *ui = &app->ui;
    Rules *rules = &app->party.rules;
    int weather = rules->weather;
    if (parts_mode(app, rect_next_row(row, ROW_GAP), &rules->mode)) {
        rules->limit_ticks = 0; // a shift's length must not cut a race short
    }
    track_rows(app, row);
    parts_theme(app, rect_next_row(row, ROW_GAP), &rules->theme, rules->custom);
    widget_choice(ui, rect_next_row(row, ROW_GAP), "Weather", &weather, weather_names, WEATHER_COUNT);
    rules->weather = weather;
    if (modes[rules->mode]->usual_seconds > 0) {
        rule_rows_length(ui, rect_next_row(row, ROW_GAP), modes[rules->mode], &rules->limit_ticks);
    } else if (!modes[rules->mode]->one_run) {
        widget_stepper(ui, rect_next_row(row, ROW_GAP), "Laps", &rules->laps, 1, MAX_LAPS);
    }
    rule_rows_twists(ui, row, ROW_GAP, modes[rules->mode], &rules->twists);
}

static float row_height(const Rules *rules) {
    const int constant_rows = 10;
    int rows = constant_rows + (rules->cup == CUP_NONE ? rule_rows_twist_count(modes[rules->mode]) : 0);
    return floorf((ROW_HEIGHT + ROW_GAP) * fminf(ROOMY_ROWS / rows, 1)) - ROW_GAP;
}

static void cup_row(App *app, Rect row) {
    Rules *rules = &app->party.rules;
    const char *titles[CUP_COUNT] = {[CUP_NONE] = "single rounds"};
    for (int cup = CUP_FIRST; cup < CUP_COUNT; cup++) {
        titles[cup] = cup_listed_title(app, cup);
    }
    if (widget_choice(&app->ui, row, "Play", &rules->cup, titles, CUP_COUNT)) {
        rules->limit_ticks = 0;
    }
}

static void choices(App *app, Rect *row) {
    Ui *ui = &app->ui;
    Rules *rules = &app->party.rules;
    int skill = rules->skill;
    cup_row(app, rect_next_row(row, ROW_GAP));
    if (rules->cup == CUP_NONE) {
        round_rows(app, row);
    } else if (rules->cup == CUP_OF_SEED) {
        widget_number(ui, rect_next_row(row, ROW_GAP), "Cup seed", &rules->seed);
    }
    bots_row(ui, rect_next_row(row, ROW_GAP), &rules->bots);
    widget_choice(ui, rect_next_row(row, 3 * ROW_GAP), "Bot skill", &skill, skill_names, SKILL_COUNT);
    rules->skill = skill;
    rules->bots = rules->cup == CUP_NONE ? rules->bots : min_int(rules->bots, CUP_MAX_RIVALS);
}

static void apply_password(App *app) {
    Party *party = &app->party;
    if (strcmp(app->lan.password, party->password) == 0) {
        return;
    }
    if (lobby_present(&party->view.lobby) == 1) {
        round_clear(app);
        party_set_password(party, app->lan.password);
    } else {
        error_set(&app->message, "the password can be changed only while you are alone in the lobby");
        memcpy(app->lan.password, party->password, PASSWORD_SIZE);
        app->next_panel = rules_panel;
    }
}

void rules_panel(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    parts_veil(app);
    ui_slide_in(ui, 0);
    const Wording *words = wording_of(party_mode(&app->party));
    parts_heading(app, "LAN party", phrase("Next %s", words->round).text);

    Rect row = {area.x, area.y + 96, COLUMN_WIDTH, row_height(&app->party.rules)};
    choices(app, &row);
    bool entered = password_field(
        ui, rect_next_row(&row, 3 * ROW_GAP),
        (TextField){"Password", "None: anybody can join", app->lan.password, PASSWORD_SIZE, BUTTON_PLAIN});
    row.height = WIDGET_HEIGHT;
    bool rolls = rules_follow_seed(&app->party.rules);
    if (rolls && (widget_button(ui, rect_half(row, 0, ROW_GAP), phrase("Roll %s", words->a_place).text,
                                BUTTON_PLAIN) ||
                  app->pressed & CONTROL_ROLL)) {
        party_roll(&app->party);
        ui->editing = false;
    }
    if (widget_way_out(ui, rolls ? rect_half(row, 1, ROW_GAP) : row, "Done") || ui_take(ui, UI_ACCEPT) ||
        entered) {
        app->message = (Error){0};
        app->next_panel = NULL;
        apply_password(app);
    }
    const Hint hints[] = {
        {CONTROL_LEFT | CONTROL_RIGHT, "Change"}, {CONTROL_BACK, "Done"}, {CONTROL_ROLL, "Roll"}};
    parts_footer(app, hints, COUNT_OF(hints) - !rolls);

    ui_slide_in(ui, 0.08f);
    Rect card = {rect_right(area) - PREVIEW_WIDTH, area.y + 96, PREVIEW_WIDTH, PREVIEW_HEIGHT};
    const Programme *programme = cup_party_programme(app);
    if (programme) {
        cup_draw_events(app, card, programme, 2, -1);
    } else {
        draw_track(app, card, rect_inset(card, TITLE_HEIGHT + PADDING));
    }
    parts_message(app);
}
