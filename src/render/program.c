#include "render/program.h"

#include "core/embedded.h"
#include "core/error.h"

#include <stdio.h>
#include <string.h>

enum { MAX_PIECES = 64, MAX_FILES = 16 };

// A shader's text as GL takes it: pieces of the embedded files, in order.
typedef struct {
    const char *pieces[MAX_PIECES];
    GLint lengths[MAX_PIECES];
    int piece_count;
    const EmbeddedFile *files[MAX_FILES];
    int file_count;
} Source;

static void add_piece(Source *source, const char *text, size_t length) {
    assert(source->piece_count < MAX_PIECES);
    source->pieces[source->piece_count] = text;
    source->lengths[source->piece_count++] = (GLint)length;
}

static void add_file(Source *source, const char *name, size_t name_length) {
    char path[128];
    snprintf(path, sizeof path, "shaders/%.*s", (int)name_length, name);
    const EmbeddedFile *file = embedded_file(path);
    for (int i = 0; i < source->file_count; i++) {
        if (source->files[i] == file) {
            return;
        }
    }
    assert(source->file_count < MAX_FILES);
    source->files[source->file_count++] = file;

    static const char directive[] = "#include \"";
    const char *rest = file->data;
    for (const char *found = strstr(rest, directive); found; found = strstr(rest, directive)) {
        add_piece(source, rest, (size_t)(found - rest));
        const char *included = found + strlen(directive);
        size_t length = strcspn(included, "\"");
        add_file(source, included, length);
        rest = included + length + 1;
    }
    add_piece(source, rest, (size_t)(file->end - rest));
}

static GLuint shader_create(GLenum stage, const char *name, const char *defines) {
    const char *version = stage == GL_VERTEX_SHADER ? "#version 330 core\n#define VERTEX_STAGE 1\n"
                                                    : "#version 330 core\n#define VERTEX_STAGE 0\n";
    Source source = {0};
    add_piece(&source, version, strlen(version));
    if (defines) {
        add_piece(&source, defines, strlen(defines));
    }
    add_file(&source, name, strlen(name));

    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, source.piece_count, source.pieces, source.lengths);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[2048];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        fatal("shader %s does not compile: %s", name, log);
    }
    return shader;
}

GLuint program_create(ProgramDesc desc) {
    GLuint program = glCreateProgram();
    const GLuint shaders[] = {shader_create(GL_VERTEX_SHADER, desc.vertex, desc.defines),
                              shader_create(GL_FRAGMENT_SHADER, desc.fragment, desc.defines)};
    for (int i = 0; i < COUNT_OF(shaders); i++) {
        glAttachShader(program, shaders[i]);
    }
    glLinkProgram(program);
    for (int i = 0; i < COUNT_OF(shaders); i++) {
        glDetachShader(program, shaders[i]);
        glDeleteShader(shaders[i]);
    }
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[2048];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        fatal("shaders %s and %s do not link: %s", desc.vertex, desc.fragment, log);
    }
    return program;
}
