// The track editor's state, and the parts of its screen. Each group of functions below is one file's.
#pragma once

#include "app/app.h"
#include "app/screens/editor/preview.h"
#include "app/screens/editor/readings.h"
#include "app/screens/editor/relief.h"
#include "editor/edits.h"
#include "editor/recovery.h"
#include "level/track_library.h"
#include "ui/list.h"
#include "ui/text_field.h"

#define COLOUR_PANEL ((Colour){17, 15, 34, 255})
// How far along the road a change of height is felt.
#define HILL_REACH_M 90.0f

// The road, then one for each ObstacleKind.
enum { TOOL_ROAD, TOOL_OBSTACLES, TOOL_COUNT = TOOL_OBSTACLES + OBSTACLE_KIND_COUNT };
// The map holds the focus like a widget.
enum { FOCUS_MAP };
// A rolled seed is below this, to be easy to remember.
enum { SHORT_SEEDS = 10000 };

typedef enum { DRAG_NONE, DRAG_PART, DRAG_MAP, DRAG_HEIGHT, DRAG_VANTAGE } DragKind;

typedef struct {
    DragKind kind;
    vec2s from;   // where the pointer was pressed
    vec2s offset; // from there to the part, in metres
    bool moved;
    bool closes; // the loop, if it ends without having moved
    float height_m, metres_per_unit;
} Drag;

typedef enum {
    QUESTION_NONE,
    QUESTION_NEW,
    QUESTION_OPEN,
    QUESTION_SAVE_AS,
    QUESTION_RENAME,
    QUESTION_TERRAIN,
    QUESTION_OVERWRITE,
    QUESTION_UNSAVED,
    QUESTION_RECOVER
} Question;

// What waits until the changes have been saved or given up.
typedef enum { INTENT_NONE, INTENT_REPLACE, INTENT_LEAVE, INTENT_QUIT } Intent;

typedef struct {
    Rect bar, side, profile, footer, preview;
} Layout;

typedef struct Workshop {
    Arena arena;
    Project project;
    Readings readings;
    Layout layout;
    Chart chart;
    Relief relief;
    bool wants_fit;

    Preview *preview;
    Vantage vantage;
    bool enlarged;

    int tool;
    vec2s pointer;
    bool steered;     // the pointer is a cursor that keys or a stick move
    bool held_off;    // the keys that are down belong to a shortcut
    float steering_s; // it gathers speed
    Drag drag;
    int inspector_focus; // where Tab leads

    Question question, next_question;
    Intent intent;
    Draft incoming; // for INTENT_REPLACE and QUESTION_RECOVER
    char incoming_home[PATH_SIZE];
    char typed_name[TRACK_NAME_SIZE], typed_path[TEXT_FIELD_MAX_SIZE], save_path[PATH_SIZE];
    uint32_t typed_seed;
    Arena library_arena;
    TrackLibrary library;
    ListState library_list;

    RecoverySlot recovery;  // none if there is nowhere to keep it
    int recovered_revision; // that the recovery file stands for
    float unkept_s;
    bool recovery_failed, leaving;
} Workshop;

static inline Track *workshop_track(Workshop *workshop) {
    return &workshop->project.draft.track;
}

// actions.c: what a button and its shortcut both do.
typedef enum {
    ACTION_NEW,
    ACTION_OPEN,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_DELETE,
    ACTION_FIT,
    ACTION_ENLARGE,
    ACTION_DRIVE,
    ACTION_LEAVE
} Action;

extern const Screen editor_screen;
void actions_run(App *app, Action action);
void actions_take_shortcut(App *app);
void actions_show_fault(Workshop *workshop, const TrackFault *fault);

// files.c: opening, saving and recovery. Nothing is lost without a question.
void files_intend(App *app, Intent intent);
// Carries out the intent.
void files_proceed(App *app);
void files_open(App *app, const char *path);
void files_save(App *app);
void files_ask_name(Workshop *workshop);
// Under the typed name, asking first if that would replace another file.
void files_save_as(App *app);
// At `save_path`.
void files_write(App *app, const char *name);
void files_offer_recovery(App *app);
void files_answer_recovery(App *app, bool wanted);
// Makes the recovery file say what is unsaved now.
void files_keep_recovery(App *app);

// questions.c
void questions_run(App *app);

// gestures.c: the pointer on the map. A drag comes before the widgets, and all else after them.
void gestures_follow_drag(App *app);
void gestures_take_event(App *app);
void gestures_steer(App *app, float elapsed_s);
void gestures_end_drag(Workshop *workshop);

// What a click would do.
typedef enum { AIM_NOTHING, AIM_PART, AIM_CLOSE, AIM_INSERT, AIM_EXTEND, AIM_PLACE } AimKind;

typedef struct {
    AimKind kind;
    Part part;
    CurvePlace place;
    bool at_start;
} Aim;

Aim gestures_aim(const Workshop *workshop);

// roadmap.c and markers.c: what is drawn on the map.
void roadmap_draw(Painter *painter, const Chart *chart, const Road *road, const TrackFaults *faults);
void markers_draw(App *app);
void markers_draw_obstacle(Painter *painter, vec2s at, ObstacleKind kind, float radius);

// bars.c, inspector.c, profile.c and faults.c: the panels round it.
void bars_run_top(App *app);
void bars_run_tools(App *app);
void bars_draw_footer(App *app);
void inspector_run(App *app);
void profile_run(App *app);
void faults_run(App *app);
// "Too steep"
const char *faults_title(TrackFaultKind kind);
