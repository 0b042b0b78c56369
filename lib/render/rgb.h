/* sRGB colours, and how well one shows on another. */
#ifndef TABIYA_RENDER_RGB_H
#define TABIYA_RENDER_RGB_H

#include "base/text.h"

struct rgb {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
};

struct rgb_name {
    char text[8];
};

/* "#1a2b3c" or "#abc"; the '#' may be left out. */
bool rgb_parse(struct text text, struct rgb *color);
struct rgb_name rgb_name(struct rgb color);

/* WCAG 2's ratio, from 1 to 21. */
double rgb_contrast(struct rgb a, struct rgb b);

/* Black or white, whichever reads better. That is always enough for WCAG AA. */
struct rgb rgb_ink_on(struct rgb ground);

/* `percent` of the way from one to the other. */
struct rgb rgb_mix(struct rgb from, struct rgb to, int percent);

/* Only for comparing: the square of how unlike they look. */
int rgb_distance(struct rgb a, struct rgb b);

/* Among the colours that every 256-colour terminal shows alike, which are those from 16 on. */
int rgb_nearest_of_256(struct rgb color);
struct rgb rgb_of_256(int number);

#endif
