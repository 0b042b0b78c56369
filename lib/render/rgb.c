#include "render/rgb.h"

#include <math.h>
#include <stdio.h>

bool rgb_parse(struct text text, struct rgb *color)
{
    static const char digits[] = "0123456789abcdef";
    text_take(&text, "#");
    if (text.size != 3 && text.size != 6)
        return false;
    uint32_t value = 0;
    for (size_t i = 0; i < 6; i++) {
        const char digit = char_to_lower(text.data[text.size == 3 ? i / 2 : i]);
        if (!char_is_in(digit, digits))
            return false;
        value = value << 4 | (uint32_t)(strchr(digits, digit) - digits);
    }
    *color = (struct rgb){ (uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value };
    return true;
}

struct rgb_name rgb_name(struct rgb color)
{
    struct rgb_name name;
    snprintf(name.text, sizeof name.text, "#%02x%02x%02x", color.red, color.green, color.blue);
    return name;
}

static double linear(uint8_t channel)
{
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(struct rgb color)
{
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

double rgb_contrast(struct rgb a, struct rgb b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

struct rgb rgb_ink_on(struct rgb ground)
{
    const struct rgb black = { 0, 0, 0 };
    const struct rgb white = { 255, 255, 255 };
    return rgb_contrast(black, ground) >= rgb_contrast(white, ground) ? black : white;
}

struct rgb rgb_mix(struct rgb from, struct rgb to, int percent)
{
    return (struct rgb){ (uint8_t)(from.red + (to.red - from.red) * percent / 100),
                         (uint8_t)(from.green + (to.green - from.green) * percent / 100),
                         (uint8_t)(from.blue + (to.blue - from.blue) * percent / 100) };
}

/* A cube of six steps a side, and then 24 greys. */
struct rgb rgb_of_256(int number)
{
    static const uint8_t steps[] = { 0, 95, 135, 175, 215, 255 };
    const int cube = number - 16;
    const uint8_t grey = (uint8_t)(8 + 10 * (number - 232));
    return number >= 232 ? (struct rgb){ grey, grey, grey }
                         : (struct rgb){ steps[cube / 36], steps[cube / 6 % 6], steps[cube % 6] };
}

int rgb_distance(struct rgb a, struct rgb b)
{
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

int rgb_nearest_of_256(struct rgb color)
{
    int nearest = 16;
    int least = INT32_MAX;
    for (int number = 16; number < 256; number++) {
        const int distance = rgb_distance(rgb_of_256(number), color);
        nearest = distance < least ? number : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}
