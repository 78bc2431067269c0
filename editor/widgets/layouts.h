#pragma once

#include <QBoxLayout>
#include <QWidget>

/// Rows and columns, made in one expression from what they hold.
namespace tw {

/// A widget or a layout, with its share of the spare room.
struct LayoutPart
{
    // NOLINTNEXTLINE(google-explicit-constructor): most parts are listed without a stretch
    LayoutPart(QObject *part, int share = 0) : what(part), stretch(share) {}

    QObject *what;
    int stretch;
};

/// Empty room, which takes what the other parts leave.
constexpr QObject *spareRoom = nullptr;
constexpr QMargins noMargins;

/// Margins and spacing are the style's unless they are given.
QBoxLayout *rowLayout(std::initializer_list<LayoutPart> parts, std::optional<QMargins> margins = {},
                      int spacing = -1);
QBoxLayout *columnLayout(std::initializer_list<LayoutPart> parts,
                         std::optional<QMargins> margins = {}, int spacing = -1);
QWidget *widgetWith(QLayout *layout);

} // namespace tw
