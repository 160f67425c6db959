#include "app/report.h"

#include "sim/mode.h"

#include <inttypes.h>
#include <stdio.h>

// Values one after another on a line, as in "seat 0, name Ada".
static void print_inline(const cJSON *item) {
    if (cJSON_IsString(item)) {
        fputs(item->valuestring, stdout);
    } else if (cJSON_IsNumber(item)) {
        printf("%.10g", item->valuedouble);
    } else if (cJSON_IsBool(item)) {
        fputs(cJSON_IsTrue(item) ? "yes" : "no", stdout);
    }
    for (const cJSON *child = item->child; child; child = child->next) {
        if (child->string) {
            printf("%s ", child->string);
        }
        print_inline(child);
        if (child->next) {
            fputs(child->string ? ", " : " ", stdout);
        }
    }
}

static void print_member(const cJSON *member) {
    printf("%s:", member->string);
    if (cJSON_IsArray(member)) {
        int number = 1;
        for (const cJSON *row = member->child; row; row = row->next) {
            printf("\n%4d. ", number++);
            print_inline(row);
        }
    } else {
        putchar(' ');
        print_inline(member);
    }
    putchar('\n');
}

void report_print(cJSON *report, bool json) {
    if (json) {
        char *text = cJSON_PrintUnformatted(report);
        puts(text);
        cJSON_free(text);
    } else {
        for (const cJSON *member = report->child; member; member = member->next) {
            print_member(member);
        }
    }
    cJSON_Delete(report);
}

void report_add_number(cJSON *report, const char *key, double value) {
    cJSON_AddNumberToObject(report, key, round(value * 1000) / 1000);
}

void report_add_hash(cJSON *report, const char *key, uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddStringToObject(report, key, digits);
}

static cJSON *report_standing(const Standing *standing, const SeatSetup *seat, const TallyNames *tallies) {
    cJSON *row = cJSON_CreateObject();
    report_add_number(row, "seat", standing->seat);
    cJSON_AddStringToObject(row, "name", seat->name);
    cJSON_AddStringToObject(row, "car", car_model_names[seat->car_model]);
    cJSON_AddBoolToObject(row, "finished", standing->finished);
    report_add_number(row, "time_s", standing->time_ms / 1000.0);
    report_add_number(row, "laps", standing->laps);
    report_add_number(row, "resets", standing->resets);
    report_add_number(row, "score", standing->score);
    for (int i = 0; i < tallies->count; i++) {
        report_add_number(row, tallies->names[i], standing->tallies[i]);
    }
    cJSON *lap_times = cJSON_AddArrayToObject(row, "lap_times_s");
    for (int lap = 0; lap < standing->laps; lap++) {
        cJSON_AddItemToArray(lap_times, cJSON_CreateNumber(standing->lap_ms[lap] / 1000.0));
    }
    return row;
}

static cJSON *report_result(int32_t clock_ms, const Setup *setup, const Standing *standings,
                            const TallyNames *tallies) {
    cJSON *report = cJSON_CreateObject();
    report_add_number(report, "simulated_s", clock_ms / 1000.0);
    cJSON *rows = cJSON_AddArrayToObject(report, "standings");
    for (int place = 0; place < setup->seat_count; place++) {
        cJSON_AddItemToArray(
            rows, report_standing(&standings[place], &setup->seats[standings[place].seat], tallies));
    }
    return report;
}

cJSON *report_round(const World *world) {
    if (!world) {
        return report_result(0, &(Setup){0}, NULL, NULL);
    }
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);
    TallyNames tallies = tally_names_of(world->setup.mode);
    cJSON *report = report_result(world_clock_ms(world), &world->setup, standings, &tallies);
    report_add_hash(report, "track_hash", world->level->hash);
    return report;
}

cJSON *report_replay(const Replay *replay) {
    cJSON *report = report_result(replay->clock_ms, &replay->setup, replay->standings, &replay->tallies);
    report_add_hash(report, "track_hash", replay->track_hash);
    cJSON_AddStringToObject(report, "mode", replay->label.mode_name);
    cJSON_AddStringToObject(report, "track", replay->label.track_name);
    return report;
}

cJSON *report_visit(const ClientView *view) {
    cJSON *report = report_round(view->playing ? &view->world : NULL);
    report_add_number(report, "seat", view->playing ? view->seat : -1);
    report_add_number(report, "ping_ms", view->stats.ping_ms);
    report_add_number(report, "corrections", view->stats.corrections);
    return report;
}
