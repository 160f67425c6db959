#include "app/screens/editor/editor.h"

#include "app/screens/backdrop.h"
#include "app/screens/drop.h"
#include "app/screens/editor/workshop.h"
#include "level/track_file.h"
#include "os/process.h"

#define BAR_HEIGHT 46.0f
#define SIDE_WIDTH 304.0f
#define PROFILE_HEIGHT 92.0f
#define FOOTER_HEIGHT 34.0f
#define PREVIEW_HEIGHT 200.0f
#define FIRST_DISTANCE_M 48.0f
#define RECOVERY_DELAY_S 0.5f

static void lay_out(Workshop *workshop, vec2s size) {
    float left_width = size.x - SIDE_WIDTH, profile_top = size.y - FOOTER_HEIGHT - PROFILE_HEIGHT;
    // In a large interface, the inspector's rows take their room from the preview.
    float preview_height = PREVIEW_HEIGHT - fmaxf(PAINTER_MIN_HEIGHT - size.y, 0);
    Rect map = {0, BAR_HEIGHT, left_width, profile_top - BAR_HEIGHT};
    workshop->chart.rect = map;
    workshop->layout = (Layout){
        .bar = {0, 0, size.x, BAR_HEIGHT},
        .side = {left_width, BAR_HEIGHT, SIDE_WIDTH, size.y - BAR_HEIGHT},
        .profile = {0, profile_top, left_width, PROFILE_HEIGHT},
        .footer = {0, size.y - FOOTER_HEIGHT, left_width, FOOTER_HEIGHT},
        .preview = workshop->enlarged ? map : (Rect){left_width, BAR_HEIGHT, SIDE_WIDTH, preview_height},
    };
}

// Before anything reads the layout or the readings.
static void catch_up(App *app) {
    Workshop *workshop = app->workshop;
    lay_out(workshop, app->display.painter->size);
    readings_update(&workshop->readings, &workshop->project);
    if (workshop->wants_fit) {
        chart_fit(&workshop->chart, readings_bounds(&workshop->readings, workshop_track(workshop)));
        workshop->wants_fit = false;
    }
}

static void enter(App *app) {
    backdrop_drop(app);
    app->workshop->held_off = true;
}

static void leave(App *app) {
    if (!app->workshop) { // the window is closing
        return;
    }
    gestures_end_drag(app->workshop);
    files_keep_recovery(app);
    if (app->workshop->leaving) {
        editor_close(app);
    }
}

static void follow_selection(Workshop *workshop) {
    const Project *project = &workshop->project;
    const Road *road = &workshop->readings.road;
    Part part = project->selection;
    workshop->vantage.close_up = part.kind == PART_OBSTACLE;
    if (part.kind != PART_NONE) {
        part.kind = part.kind == PART_OBSTACLE ? PART_OBSTACLE : PART_POINT;
        workshop->vantage.target = draft_position(&project->draft, part);
    } else if (road->count > 0) {
        workshop->vantage.target = road_at(road, road_start_m(road)).centre;
    }
}

static void advance(App *app, double elapsed_s) {
    Workshop *workshop = app->workshop;
    gestures_steer(app, (float)elapsed_s);
    catch_up(app);
    bool at_rest = workshop->drag.kind == DRAG_NONE;
    if (at_rest && !workshop->readings.buildable) {
        preview_forget(workshop->preview);
        workshop->enlarged = false;
    }
    preview_update(workshop->preview,
                   at_rest && workshop->readings.buildable ? workshop_track(workshop) : NULL);
    if (at_rest) {
        follow_selection(workshop);
    }
    bool kept = workshop->recovered_revision == workshop->project.revision;
    workshop->unkept_s = kept ? 0 : workshop->unkept_s + (float)elapsed_s;
    if (at_rest && workshop->unkept_s >= RECOVERY_DELAY_S) {
        files_keep_recovery(app);
    }
}

static bool draw_scene(App *app) {
    Workshop *workshop = app->workshop;
    Painter *painter = app->display.painter;
    catch_up(app);
    if (!workshop->enlarged) {
        painter_begin(painter);
        relief_draw(&workshop->relief, &app->display, &workshop->chart, workshop_track(workshop),
                    preview_level(workshop->preview));
        roadmap_draw(painter, &workshop->chart, &workshop->readings.road, &workshop->readings.faults);
        markers_draw(app);
        painter_end(painter);
    }
    return true;
}

static void run_panels(App *app) {
    ui_item(&app->ui, (Rect){0}, true); // FOCUS_MAP
    bars_run_top(app);
    inspector_run(app);
    catch_up(app);
    profile_run(app);
    if (!app->workshop->enlarged) {
        bars_run_tools(app);
        faults_run(app);
    }
    bars_draw_footer(app);
}

// The panels are still drawn behind a question, but by an interface that hears nothing.
static void run_question(App *app) {
    Ui asking = app->ui;
    ui_reset(&app->ui, asking.painter);
    run_panels(app);
    app->ui = asking;
    questions_run(app);
}

static void interface(App *app) {
    Workshop *workshop = app->workshop;
    catch_up(app);
    if (app->event.type == INPUT_QUIT) {
        app->quitting = editor_may_quit(app);
    } else if (app->event.type == INPUT_DROP && workshop->question != QUESTION_RECOVER) {
        (track_is_file_name(app->event.path) ? files_open : drop_open)(app, app->event.path);
    } else if (workshop->question != QUESTION_NONE) {
        run_question(app);
    } else {
        gestures_follow_drag(app);
        actions_take_shortcut(app);
        catch_up(app);
        run_panels(app);
        gestures_take_event(app);
        ui_move_by_rows(&app->ui);
    }
    if (workshop->next_question != workshop->question) {
        gestures_end_drag(workshop);
        workshop->question = workshop->next_question;
        ui_reset(&app->ui, app->display.painter);
    }
}

const Screen editor_screen = {.subtitle = "Editor",
                              .enter = enter,
                              .leave = leave,
                              .advance = advance,
                              .draw_scene = draw_scene,
                              .interface = interface,
                              .guards_work = true};

// Not from the course, which may be a city by the time that the editor is opened again.
static void draft_first(Workshop *workshop, const Options *options) {
    bool asked = options->verb == VERB_EDIT;
    draft_blank(&workshop->incoming, workshop->typed_seed);
    if (asked && options->has_seed) {
        Track *track = ARENA_NEW(&workshop->arena, Track);
        track_generate(track, options->seed,
                       options->theme == OPTION_UNSET ? theme_of_seed(options->seed) : (Theme)options->theme);
        draft_adopt(&workshop->incoming, track);
    } else if (asked && options->theme != OPTION_UNSET) {
        edit_theme(&workshop->incoming, options->theme);
    }
}

static void create_workshop(App *app) {
    Arena arena = {0};
    Workshop *workshop = app->workshop = ARENA_NEW(&arena, Workshop);
    workshop->arena = arena;
    workshop->preview = preview_create(app->display.renderer);
    workshop->vantage.distance_m = FIRST_DISTANCE_M;
    workshop->typed_seed = process_entropy() % SHORT_SEEDS;
    workshop->steered = input_uses_pad(app->input);
    draft_first(workshop, app->options);
    files_intend(app, INTENT_REPLACE);
    catch_up(app);
    workshop->pointer = rect_centre(workshop->chart.rect);
}

static void resume(App *app) {
    app->workshop->question = app->workshop->next_question;
    app_go(app, &editor_screen);
}

void editor_open(App *app, const char *path) {
    bool fresh = !app->workshop;
    if (fresh) {
        create_workshop(app);
    }
    if (path) {
        files_open(app, path);
    }
    if (fresh) {
        files_offer_recovery(app);
    }
    resume(app);
}

bool editor_may_quit(App *app) {
    Workshop *workshop = app->workshop;
    if (!workshop || workshop->question == QUESTION_RECOVER || !project_is_dirty(&workshop->project)) {
        return true;
    }
    files_intend(app, INTENT_QUIT);
    if (app->screen != &editor_screen) {
        resume(app);
    }
    return false;
}

void editor_close(App *app) {
    Workshop *workshop = app->workshop;
    if (!workshop) {
        return;
    }
    files_keep_recovery(app);
    recovery_release(&workshop->recovery);
    preview_free(workshop->preview);
    relief_free(&workshop->relief);
    project_close(&workshop->project);
    arena_free(&workshop->readings.arena);
    arena_free(&workshop->library_arena);
    arena_free(&workshop->arena);
    app->workshop = NULL;
}
