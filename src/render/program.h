// GL programs, built from the embedded files in shaders/.
//
// A shader has no #version line: the loader puts `#version 330 core` and the defines before it. A line
// `#include "NAME"` is replaced by shaders/NAME, once per shader however often it is asked for.
#pragma once

#include "core/base.h"

#include <glad/gl.h>

typedef struct {
    const char *vertex;   // a name within shaders/, such as "overlay.vert"
    const char *fragment; // likewise
    const char *defines;  // whole lines of GLSL for both stages, or null
} ProgramDesc;

// A shader that does not compile or link is fatal. Free the result with glDeleteProgram.
GLuint program_create(ProgramDesc desc);
