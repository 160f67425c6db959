// The one texture from which ground, road, clouds and moon get their detail.
#pragma once

#include <glad/gl.h>

// It tiles and has mipmaps. Red is soft fractal noise, green and blue are red's slopes along x and y, and
// alpha is a finer, unrelated grain. All four average one half.
GLuint noise_texture_create(void);
