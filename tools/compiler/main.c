// nightshift-compile: makes an arena or a car body that the game can load.
#include "compiler/compiler.h"
#include "core/text.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "usage: nightshift-compile [OPTION]... MODEL.obj|.gltf|.glb OUT.nsm\n"
    "  --arena, --car  what it is (default: a car if it has wheels and no spawn points)\n"
    "  --name TEXT     what the menus call it (default: the model's file name)\n"
    "  --scale NUMBER  metres to one of its units (default: 1)\n"
    "  --up AXIS       x, y, z, -x, -y or -z (default: y)\n"
    "  --forward AXIS  where a car's nose points (default: z), or an arena's east (default: x)\n"
    "  --help, --version\n"
    "The game lists what is in $XDG_DATA_HOME/nightshift/models (~/.local/share/nightshift/models).\n";

static bool read_axis(const char *text, Axis *axis, Error *error) {
    static const char *const names[] = {"x", "y", "z", "-x", "-y", "-z"};
    *axis = AXIS_X + text_find(text + (text[0] == '+'), names, COUNT_OF(names));
    return *axis != AXIS_UNSET || error_set(error, "an axis is x, y, z, -x, -y or -z, not \"%s\"", text);
}

static bool read_option(int option, const char *text, CompileDesc *desc, Error *error) {
    char *end = NULL;
    switch (option) {
    case 'a':
    case 'c':
        desc->has_kind = true;
        desc->kind = option == 'c' ? MODEL_CAR : MODEL_ARENA;
        return true;
    case 'n':
        desc->name = text;
        return true;
    case 's':
        desc->scale = strtof(text, &end);
        return (!*end && isnormal(desc->scale) && desc->scale > 0) ||
               error_set(error, "--scale takes a number above 0, not \"%s\"", text);
    case 'u':
        return read_axis(text, &desc->up, error);
    case 'f':
        return read_axis(text, &desc->forward, error);
    default:
        return error_set(error, "%s is not an option, or lacks its value", text);
    }
}

static bool check_arguments(const CompileDesc *desc, int count, char **paths, Error *error) {
    if (count != 2) {
        return error_set(error, "name one model to read and one file to write");
    }
    const char *dot = strrchr(paths[1], '.');
    if (!dot || strcasecmp(dot, MODEL_ENDING) != 0) {
        return error_set(error, "%s: the name to write must end in " MODEL_ENDING, paths[1]);
    }
    return !desc->forward || desc->forward % 3 != (desc->up ? desc->up : AXIS_Y) % 3 ||
           error_set(error, "--up and --forward must be different axes");
}

static void report(const char *path, FileBytes bytes) {
    const ModelHeader *header = (const ModelHeader *)bytes.data;
    const ModelChunk *chunks = (const ModelChunk *)(bytes.data + header->chunks.offset);
    unsigned triangles = 0;
    for (uint32_t i = 0; i < header->chunks.count; i++) {
        triangles += chunks[i].indices.count / 3;
    }
    unsigned wheels = 0;
    for (int i = 0; i < MODEL_WHEELS; i++) {
        wheels += header->wheels[i].radius_m > 0;
    }
    bool is_car = header->kind == MODEL_CAR;
    vec3s size = glms_vec3_sub(header->high, header->low);
    printf("%s: %s \"%s\", %.1f x %.1f x %.1f m, triangles: %u, textures: %u, %s: %u, %zu KiB\n", path,
           is_car ? "car body" : "arena", header->name, size.x, size.y, size.z, triangles,
           header->skins.count, is_car ? "wheels" : "spawn points", is_car ? wheels : header->spawns.count,
           bytes.size / 1024 + 1);
}

static int compile(const CompileDesc *desc, const char *out_path) {
    Arena arena = {0};
    FileBytes bytes;
    Error error;
    bool done =
        compile_model(desc, &arena, &bytes, &error) && file_save(out_path, bytes.data, bytes.size, &error);
    if (done) {
        report(out_path, bytes);
    } else {
        log_line("%s", error.message);
    }
    arena_free(&arena);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **arguments) {
    static const struct option options[] = {{"arena", no_argument, NULL, 'a'},
                                            {"car", no_argument, NULL, 'c'},
                                            {"name", required_argument, NULL, 'n'},
                                            {"scale", required_argument, NULL, 's'},
                                            {"up", required_argument, NULL, 'u'},
                                            {"forward", required_argument, NULL, 'f'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    CompileDesc desc = {0};
    Error error;
    bool understood = true;
    for (int option; understood && (option = getopt_long(count, arguments, ":h", options, NULL)) != -1;) {
        if (option == 'h' || option == 'v') {
            fputs(option == 'h' ? usage : "nightshift-compile " NIGHTSHIFT_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        understood = read_option(option, optarg ? optarg : arguments[optind - 1], &desc, &error);
    }
    if (!understood || !check_arguments(&desc, count - optind, arguments + optind, &error)) {
        log_line("%s", error.message);
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    desc.path = arguments[optind];
    return compile(&desc, arguments[optind + 1]);
}
