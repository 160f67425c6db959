#include "app/screens/editor/workshop.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

void files_proceed(App *app) {
    Workshop *workshop = app->workshop;
    Intent intent = workshop->intent;
    workshop->intent = INTENT_NONE;
    workshop->next_question = QUESTION_NONE;
    if (intent == INTENT_REPLACE) {
        project_open(&workshop->project, &workshop->incoming, workshop->incoming_home, false);
        preview_forget(workshop->preview);
        workshop->tool = TOOL_ROAD;
        workshop->enlarged = false;
        workshop->wants_fit = true;
    } else if (intent != INTENT_NONE) {
        // What is left unsaved has been given up, and is not to be offered again.
        project_open(&workshop->project, &workshop->project.committed, "", false);
        workshop->leaving = intent == INTENT_LEAVE;
        app->quitting = intent == INTENT_QUIT;
        app_go(app, workshop->leaving ? &menu_screen : &editor_screen);
    }
}

void files_intend(App *app, Intent intent) {
    Workshop *workshop = app->workshop;
    gestures_end_drag(workshop);
    workshop->intent = intent;
    if (workshop->project.revision > 0 && project_is_dirty(&workshop->project)) {
        workshop->next_question = QUESTION_UNSAVED;
    } else {
        files_proceed(app);
    }
}

void files_open(App *app, const char *path) {
    Workshop *workshop = app->workshop;
    Error error;
    Remarks remarks = {0};
    if (!project_read(path, &workshop->incoming, workshop->incoming_home, &remarks, &error)) {
        app_complain(app, &error);
        return;
    }
    if (remarks.text[0]) {
        app_notify(app, "%s: %s", file_name_of(path), remarks.text);
    }
    files_intend(app, INTENT_REPLACE);
}

static void fail_to_save(App *app, const Error *error) {
    app_complain(app, error);
    app->workshop->intent = INTENT_NONE;
    app->workshop->next_question = QUESTION_NONE;
}

void files_write(App *app, const char *name) {
    Workshop *workshop = app->workshop;
    Error error;
    if (!project_save(&workshop->project, name, workshop->save_path, &error)) {
        fail_to_save(app, &error);
        return;
    }
    app_notify(app, "Saved as %s", file_name_of(workshop->save_path));
    files_keep_recovery(app);
    if (workshop->intent == INTENT_REPLACE && strcmp(workshop->incoming_home, workshop->save_path) == 0) {
        workshop->intent = INTENT_NONE; // what was read from that file is now out of date
    }
    files_proceed(app);
}

// A pad cannot type, so the name that is offered must be one that is free.
void files_ask_name(Workshop *workshop) {
    enum { MOST_NUMBERS = 99 };
    const char *name = workshop_track(workshop)->name;
    snprintf(workshop->typed_name, sizeof workshop->typed_name, "%s", name);
    char path[PATH_SIZE];
    Error error;
    for (int number = 2;
         number <= MOST_NUMBERS && project_path_for(workshop->typed_name, path, &error) && file_exists(path);
         number++) {
        text_copy(workshop->typed_name, sizeof workshop->typed_name, phrase("%s %d", name, number).text);
    }
    workshop->next_question = QUESTION_SAVE_AS;
}

void files_save(App *app) {
    Workshop *workshop = app->workshop;
    if (workshop->project.home[0]) {
        memcpy(workshop->save_path, workshop->project.home, sizeof workshop->save_path);
        files_write(app, workshop_track(workshop)->name);
    } else {
        files_ask_name(workshop);
    }
}

void files_save_as(App *app) {
    Workshop *workshop = app->workshop;
    Error error;
    if (!project_path_for(workshop->typed_name, workshop->save_path, &error)) {
        fail_to_save(app, &error);
    } else if (file_exists(workshop->save_path)) {
        workshop->next_question = QUESTION_OVERWRITE;
    } else {
        files_write(app, workshop->typed_name);
    }
}

void files_offer_recovery(App *app) {
    Workshop *workshop = app->workshop;
    const char *path = workshop->recovery.path;
    Error error;
    if (!recovery_claim(&workshop->recovery, &error)) {
        app_complain(app, &error);
    } else if (!file_exists(path)) {
        workshop->recovered_revision = workshop->project.revision;
    } else if (recovery_load(path, &workshop->incoming, workshop->incoming_home, &error)) {
        workshop->next_question = QUESTION_RECOVER;
    } else {
        app_complain(app, &error);
        if (!file_set_aside(path, &error)) {
            recovery_release(&workshop->recovery);
        }
    }
}

void files_answer_recovery(App *app, bool wanted) {
    Workshop *workshop = app->workshop;
    workshop->next_question = QUESTION_NONE;
    if (wanted) {
        project_open(&workshop->project, &workshop->incoming, workshop->incoming_home, true);
        preview_forget(workshop->preview);
        workshop->wants_fit = true;
    }
    files_keep_recovery(app);
}

void files_keep_recovery(App *app) {
    Workshop *workshop = app->workshop;
    const Project *project = &workshop->project;
    const char *path = workshop->recovery.path;
    if (!path[0] || workshop->next_question == QUESTION_RECOVER ||
        workshop->recovered_revision == project->revision) {
        return;
    }
    workshop->recovered_revision = project->revision;
    Error error;
    bool kept = project_is_dirty(project) ? recovery_save(path, &project->draft, project->home, &error)
                                          : file_remove(path, &error);
    if (!kept && !workshop->recovery_failed) {
        app_complain(app, &error);
    }
    workshop->recovery_failed = !kept;
}
