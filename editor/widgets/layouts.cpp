#include "editor/widgets/layouts.h"

namespace tw {
namespace {

QBoxLayout *filled(QBoxLayout *box, std::initializer_list<LayoutPart> parts,
                   std::optional<QMargins> margins, int spacing)
{
    if (margins)
        box->setContentsMargins(*margins);
    box->setSpacing(spacing);
    for (const auto &[what, stretch] : parts) {
        if (auto *widget = qobject_cast<QWidget *>(what))
            box->addWidget(widget, stretch);
        else if (auto *layout = qobject_cast<QLayout *>(what))
            box->addLayout(layout, stretch);
        else
            box->addStretch(stretch);
    }
    return box;
}

} // namespace

QBoxLayout *rowLayout(std::initializer_list<LayoutPart> parts, std::optional<QMargins> margins,
                      int spacing)
{
    return filled(new QHBoxLayout, parts, margins, spacing);
}

QBoxLayout *columnLayout(std::initializer_list<LayoutPart> parts, std::optional<QMargins> margins,
                         int spacing)
{
    return filled(new QVBoxLayout, parts, margins, spacing);
}

QWidget *widgetWith(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace tw
