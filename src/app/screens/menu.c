// The main menu, over a live race between bots.
#include "app/screens/parts.h"
#include "view/camera_aim.h"
#include "view/camera_director.h"

#define TITLE_SIZE 104.0f
#define BUTTON_WIDTH 372.0f
#define MESSAGE_WIDTH 480.0f
#define MESSAGE_PADDING 20.0f
// The race is joined just before the green light, and never catches up on a stall: nobody is timing it.
#define BACKDROP_SKIP_S 3.0
#define BACKDROP_LONGEST_FRAME_S 0.25
// Moves the car out from behind the buttons.
#define BACKDROP_SHIFT 0.6f
enum { BACKDROP_LAPS = 5, BACKDROP_BOTS = 8 };

static void enter(App *app) {
    stage_clear(&app->race);
}

static void load_backdrop(App *app) {
    Options options = *app->options;
    options.laps = BACKDROP_LAPS;
    options.bots = BACKDROP_BOTS;
    options.skill = SKILL_HARD;
    options.car_model = OPTION_UNSET;
    options.seconds = 0;
    course_update(&app->course);
    GameDesc desc = {.track = &app->course.track, .setup = options_setup(&options, &app->course.track, NULL)};
    app->backdrop.game = game_load(&desc, app->display.renderer);
}

static void start_backdrop(App *app) {
    game_advance(app->backdrop.game, BACKDROP_SKIP_S, (Command){0});
    stage_start(&app->backdrop, CAMERA_CHASE);
    app->curtain = 1;
}

static void film_backdrop(Stage *backdrop, float dt_s) {
    const World *world = game_world(backdrop->game);
    float race_s = game_time_s(backdrop->game);
    director_choose_shot(&backdrop->rig, world, race_s);
    Camera before = backdrop->camera;
    stage_follow(backdrop, dt_s);
    const Entity *star = &game_shown(backdrop->game)->entities[backdrop->rig.seat];
    backdrop->camera =
        camera_looking_past(director_fly_over(backdrop->camera, world, star, race_s), BACKDROP_SHIFT);
    backdrop->drift = drift_between(before, backdrop->camera, dt_s);
}

static void advance(App *app, double elapsed_s) {
    Stage *backdrop = &app->backdrop;
    if (!backdrop->game) {
        load_backdrop(app);
    }
    if (!game_poll(backdrop->game)) {
        return;
    }
    if (game_world(backdrop->game)->state.over) {
        game_restart(backdrop->game);
        start_backdrop(app);
    } else if (!backdrop->started) {
        start_backdrop(app);
    }
    elapsed_s = fmin(elapsed_s, BACKDROP_LONGEST_FRAME_S);
    game_advance(backdrop->game, elapsed_s, (Command){0});
    film_backdrop(backdrop, (float)elapsed_s);
}

static bool draw_scene(App *app) {
    if (app->backdrop.started) {
        stage_draw_scene(&app->backdrop, &app->display);
    }
    return app->backdrop.started;
}

static void draw_title(Painter *painter, vec2s at) {
    LabelStyle style = style_display(TITLE_SIZE, COLOUR_TEXT, ALIGN_LEFT);
    style.tracking = -0.02f;
    float night_width = label_draw(painter, v2(at.x - 3, at.y), style, "NIGHT");
    style.colour = COLOUR_ACCENT;
    label_draw(painter, v2(at.x - 5 + night_width, at.y), style, "SHIFT");
    label_draw(painter, v2(at.x, at.y + 72), style_body(21, COLOUR_TEXT, ALIGN_LEFT),
               "Every number is a new road.");
}

static void draw_message(App *app) {
    if (!app->message.message[0]) {
        return;
    }
    Painter *painter = app->display.painter;
    Rect area = parts_area(app);
    LabelStyle style = style_body(15, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = MESSAGE_WIDTH - 2 * MESSAGE_PADDING;
    float height = label_paragraph_height(painter, style, app->message.message) + 2 * MESSAGE_PADDING;
    Rect panel = {rect_right(area) - MESSAGE_WIDTH, area.y, MESSAGE_WIDTH, height};
    style_glass(painter, panel);
    label_paragraph(painter, v2(panel.x + MESSAGE_PADDING, panel.y + MESSAGE_PADDING + style.size / 2), style,
                    app->message.message);
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    parts_shade(app);
    ui_slide_in(ui, 0);
    draw_title(ui->painter, v2(area.x, area.y + 120));

    ui_slide_in(ui, 0.08f);
    Rect row = {area.x, area.y + 288, BUTTON_WIDTH, WIDGET_HEIGHT + 16};
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Race", BUTTON_PRIMARY)) {
        app->message = (Error){0};
        app_go(app, SCREEN_CHOOSER);
    }
    row.height = WIDGET_HEIGHT;
    parts_preference(app, rect_next_row(&row, WIDGET_GAP), "Graphics", PREFER_PRESET);
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Sound", BUTTON_PLAIN)) {
        app->next_panel = volumes_panel;
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Quit", BUTTON_PLAIN)) {
        app->quitting = true;
    }

    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}};
    parts_footer(app, hints, COUNT_OF(hints));
    draw_message(app);
    label_draw(ui->painter, v2(rect_right(area), rect_bottom(area)),
               style_body(13, COLOUR_MUTED, ALIGN_RIGHT), "Version " NIGHTSHIFT_VERSION);
}

const Screen menu_screen = {
    .enter = enter, .advance = advance, .draw_scene = draw_scene, .interface = interface};
