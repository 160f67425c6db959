#include "app/screens/editor/workshop.h"

#include "app/screens/round.h"

#define FAULT_SCALE 2.0f

static const struct {
    char key;
    bool ctrl, shift;
    Action action;
} shortcuts[] = {
    {'n', true, false, ACTION_NEW},    {'o', true, false, ACTION_OPEN},     {'s', true, false, ACTION_SAVE},
    {'s', true, true, ACTION_SAVE_AS}, {'z', true, false, ACTION_UNDO},     {'z', true, true, ACTION_REDO},
    {'y', true, false, ACTION_REDO},   {'v', false, false, ACTION_ENLARGE}, {'f', false, false, ACTION_FIT},
    {'t', false, false, ACTION_DRIVE},
};

void actions_show_fault(Workshop *workshop, const TrackFault *fault) {
    if (fault->to_m > 0) {
        workshop->chart.centre = v3_xy(fault->position);
        workshop->pointer = workshop->steered ? rect_centre(workshop->chart.rect) : workshop->pointer;
        workshop->chart.scale = fmaxf(workshop->chart.scale, FAULT_SCALE);
        workshop->project.selection = (Part){PART_POINT, fault->point};
    } else {
        workshop->wants_fit = true;
    }
}

static void drive(App *app) {
    Workshop *workshop = app->workshop;
    readings_update(&workshop->readings, &workshop->project);
    const TrackFaults *faults = &workshop->readings.faults;
    if (faults->count == 0) {
        round_test_drive(app, workshop_track(workshop), &editor_screen);
        return;
    }
    workshop->enlarged = false;
    actions_show_fault(workshop, &faults->items[0]);
    app_notify(app, "Not drivable yet: %s", faults->items[0].text);
}

static void open_library(Workshop *workshop) {
    arena_free(&workshop->library_arena);
    workshop->library = track_library_list(&workshop->library_arena);
    workshop->typed_path[0] = '\0';
    workshop->next_question = QUESTION_OPEN;
}

static void delete_selection(Project *project) {
    if (project->selection.kind != PART_NONE) {
        bool is_last = project->selection.kind == PART_POINT &&
                       project->selection.index == project->draft.track.point_count - 1;
        edit_remove(&project->draft, project->selection);
        project->selection = is_last ? project->selection : (Part){0};
        project_commit(project);
    }
}

void actions_run(App *app, Action action) {
    Workshop *workshop = app->workshop;
    gestures_end_drag(workshop);
    switch (action) {
    case ACTION_NEW:
        workshop->next_question = QUESTION_NEW;
        break;
    case ACTION_OPEN:
        open_library(workshop);
        break;
    case ACTION_SAVE:
        files_save(app);
        break;
    case ACTION_SAVE_AS:
        files_ask_name(workshop);
        break;
    case ACTION_UNDO:
        project_undo(&workshop->project);
        break;
    case ACTION_REDO:
        project_redo(&workshop->project);
        break;
    case ACTION_DELETE:
        delete_selection(&workshop->project);
        ui_focus(&app->ui, FOCUS_MAP);
        break;
    case ACTION_FIT:
        workshop->wants_fit = true;
        break;
    case ACTION_ENLARGE:
        workshop->enlarged = !workshop->enlarged && preview_level(workshop->preview);
        break;
    case ACTION_DRIVE:
        drive(app);
        break;
    case ACTION_LEAVE:
        files_intend(app, INTENT_LEAVE);
        break;
    }
}

// One step back out of whatever the player is in.
static void go_back(App *app) {
    Workshop *workshop = app->workshop;
    if (workshop->drag.kind != DRAG_NONE) {
        workshop->drag = (Drag){0};
        project_revert(&workshop->project);
    } else if (workshop->enlarged) {
        workshop->enlarged = false;
    } else if (workshop->steered && app->ui.focus != FOCUS_MAP) {
        ui_focus(&app->ui, FOCUS_MAP);
    } else if (workshop->tool != TOOL_ROAD) {
        workshop->tool = TOOL_ROAD;
    } else if (workshop->project.selection.kind != PART_NONE) {
        workshop->project.selection = (Part){0};
    } else {
        actions_run(app, ACTION_LEAVE);
    }
}

static void swap_focus(App *app) {
    gestures_end_drag(app->workshop);
    app->workshop->steered = true;
    ui_focus(&app->ui, app->ui.focus > FOCUS_MAP ? FOCUS_MAP : app->workshop->inspector_focus);
}

// Returns whether the press was one.
static bool run_shortcut(App *app) {
    const InputEvent *event = &app->event;
    bool from_pad = app->ui.event.from_pad;
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        if (event->key == shortcuts[i].key && event->ctrl == shortcuts[i].ctrl &&
            event->shift == shortcuts[i].shift) {
            actions_run(app, shortcuts[i].action);
            return true;
        }
    }
    if (event->key >= '1' && event->key < '1' + TOOL_COUNT) {
        app->workshop->tool = event->key - '1';
    } else if (event->key == '\t' || (from_pad && event->controls & CONTROL_ROLL)) {
        swap_focus(app);
    } else if (event->controls & (CONTROL_DELETE | CONTROL_ERASE)) {
        actions_run(app, ACTION_DELETE);
    } else if (event->controls & CONTROL_BACK) {
        go_back(app);
    } else if (from_pad && event->controls & CONTROL_PAUSE) {
        actions_run(app, ACTION_DRIVE);
    } else {
        return event->ctrl;
    }
    return true;
}

void actions_take_shortcut(App *app) {
    if (app->event.type == INPUT_PRESS && run_shortcut(app)) {
        app->workshop->held_off = true; // S and Tab are also arrows
        app->ui.event.type = UI_NOTHING;
    }
}
