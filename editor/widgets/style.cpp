#include "editor/widgets/style.h"

#include "editor/art/drawing.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/metrics.h"

#include <QProxyStyle>
#include <QStyleOption>

namespace tw {
namespace {

/// The colours and strokes of one control in one state.
class Pen
{
public:
    Pen(QPainter &painter, const QStyleOption &option)
        : m_painter(painter), m_saved(painter), m_option(option)
    {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    bool is(QStyle::StateFlag flag) const { return m_option.state.testFlag(flag); }
    QColor colour(QPalette::ColorRole role) const { return m_option.palette.color(role); }
    QColor accent() const { return colour(QPalette::Highlight); }
    QColor edge() const { return colour(QPalette::Mid); }
    /// How far the pointer tints a control towards the colour of its text.
    double touch() const
    {
        return !is(QStyle::State_Enabled)    ? 0
               : is(QStyle::State_Sunken)    ? 0.16
               : is(QStyle::State_MouseOver) ? 0.08
                                             : 0;
    }
    QColor touched(const QColor &ground) const
    {
        return draw::mixed(ground, colour(QPalette::WindowText), touch());
    }

    void plate(const QRectF &area, const QColor &fill, const QColor &outline = Qt::transparent,
               double corner = metrics::corner) const
    {
        m_painter.setPen(outline.alpha() == 0 ? fill : outline);
        m_painter.setBrush(fill);
        if (fill.alpha() < 255 && outline.alpha() == 0)
            draw::box(m_painter, area, corner, fill);
        else
            m_painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
    }

    void field(QPalette::ColorRole ground = QPalette::Base) const
    {
        plate(m_option.rect, ground == QPalette::Base ? colour(ground) : touched(colour(ground)),
              is(QStyle::State_HasFocus) ? accent() : edge());
    }

    void toolPlate() const
    {
        if (is(QStyle::State_On))
            plate(m_option.rect, draw::withAlpha(accent(), 0.2 + touch()), accent());
        else if (is(QStyle::State_AutoRaise))
            plate(m_option.rect, draw::withAlpha(colour(QPalette::WindowText), touch()));
        else
            field(QPalette::Button);
    }

    void chevron(const QRectF &area, double down, bool isUsable = true) const
    {
        const QPointF middle = area.center();
        const QColor ink = draw::withAlpha(colour(QPalette::WindowText), isUsable ? 0.75 : 0.25);
        draw::stroke(m_painter,
                     {middle + QPointF(-3, -1.5 * down), middle + QPointF(0, 1.5 * down),
                      middle + QPointF(3, -1.5 * down)},
                     ink, 1.4);
    }

    void tick(bool isRound) const
    {
        const QRectF area = m_option.rect;
        const bool isSet = is(QStyle::State_On) || is(QStyle::State_NoChange);
        plate(area, isSet ? accent() : colour(QPalette::Base),
              isSet ? accent() : colour(QPalette::PlaceholderText), isRound ? area.width() / 2 : 3);
        m_painter.translate(area.topLeft());
        m_painter.scale(area.width(), area.height());
        const QColor ink = colour(QPalette::HighlightedText);
        if (isSet && isRound)
            draw::disc(m_painter, draw::middle, 0.2, ink);
        else if (is(QStyle::State_NoChange))
            draw::stroke(m_painter, {{0.28, 0.5}, {0.72, 0.5}}, ink, 0.13);
        else if (isSet)
            draw::stroke(m_painter, {{0.26, 0.52}, {0.43, 0.69}, {0.75, 0.32}}, ink, 0.13);
    }

private:
    QPainter &m_painter;
    draw::Saved m_saved;
    const QStyleOption &m_option;
};

bool isMainButton(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton)
           && button->state.testFlag(QStyle::State_Enabled);
}

bool isNamedButton(const QStyleOptionToolButton &button)
{
    return button.toolButtonStyle == Qt::ToolButtonTextBesideIcon
           && !button.features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
}

class EditorStyle final : public QProxyStyle
{
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
            || hint == SH_ComboBox_Popup)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override
    {
        switch (metric) {
        case PM_DockWidgetSeparatorExtent: // Qt lets the mouse grab it from a little further
            return 1;
        case PM_ScrollBarExtent:
            return 11;
        case PM_TabBarTabHSpace:
            return 2 * metrics::margin;
        case PM_TabBarTabVSpace:
            return metrics::margin;
        case PM_TabBarTabShiftVertical:
        case PM_TabBarTabOverlap:
        case PM_ToolBarFrameWidth:
        case PM_ToolBarItemMargin:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override
    {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
            tool && isNamedButton(*tool)
            && tool->features.testFlag(QStyleOptionToolButton::HasMenu))
            return usual + QSize(metrics::gap, 0);
        if (type == CT_ItemViewItem)
            return usual.expandedTo({0, option->fontMetrics.height() + metrics::margin});
        return type == CT_MenuBarItem ? usual - QSize(0, 2) : usual;
    }

    /// Ours follow the theme, and spare the start the loading of Qt's image plugins.
    QIcon standardIcon(StandardPixmap which, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        switch (which) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton:
            return icon("close");
        case SP_TitleBarNormalButton: // no panel shows Qt's own title bar
        case SP_CommandLink:          // each such button gets an icon of ours
            return {};
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const Pen pen(*painter, *option);
        const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
        switch (element) {
        case PE_PanelButtonTool:
            return pen.toolPlate();
        case PE_PanelButtonCommand:
            if (isMainButton(option))
                return pen.plate(option->rect, pen.touched(pen.accent()));
            return pen.is(State_On) ? pen.toolPlate() : pen.field(QPalette::Button);
        case PE_PanelLineEdit: // one without a frame lies in a spin box or a list
            return frame && frame->lineWidth > 0
                       ? pen.field()
                       : painter->fillRect(option->rect, option->palette.base());
        case PE_Frame:
        case PE_FrameTabWidget:
        case PE_FrameGroupBox:
            return pen.plate(option->rect, Qt::transparent, pen.edge(), 0);
        case PE_FrameFocusRect:
            if (pen.is(State_KeyboardFocusChange))
                pen.plate(
                    option->rect, Qt::transparent,
                    pen.colour(pen.is(State_Selected) ? QPalette::WindowText : QPalette::Link));
            return;
        case PE_IndicatorCheckBox:
        case PE_IndicatorRadioButton:
            return pen.tick(element == PE_IndicatorRadioButton);
        case PE_IndicatorDockWidgetResizeHandle:
            return painter->fillRect(option->rect, pen.edge());
        case PE_FrameTabBarBase:
        case PE_FrameStatusBarItem:
            return;
        case PE_PanelStatusBar:
            return painter->fillRect(QRect(0, 0, option->rect.width(), 1), pen.edge());
        default:
            painter->setRenderHint(QPainter::Antialiasing, false);
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        const QRect &area = option->rect;
        if (element == CE_ToolBar) {
            painter->fillRect(area.adjusted(0, area.height() - 1, 0, 0), option->palette.mid());
        } else if (element == CE_TabBarTabShape) {
            const Pen pen(*painter, *option);
            pen.plate(area, draw::withAlpha(pen.colour(QPalette::WindowText), pen.touch()));
            if (pen.is(State_Selected))
                pen.plate(area.adjusted(metrics::gap, area.height() - 2, -metrics::gap, 0),
                          pen.accent(), pen.accent(), 1);
        } else if (element == CE_PushButton && widget && widget->inherits("QCommandLinkButton")) {
            Pen(*painter, *option).field(QPalette::Button); // a card, where Qt's own is bare
        } else if (element == CE_PushButtonLabel && isMainButton(option)) {
            QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton *>(option);
            button.palette.setBrush(QPalette::ButtonText, button.palette.highlightedText());
            QProxyStyle::drawControl(element, &button, painter, widget);
        } else if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
                   item && element == CE_MenuBarItem) {
            const Pen pen(*painter, *option);
            pen.plate(area, draw::withAlpha(pen.accent(), pen.is(State_Selected) ? 0.2 : 0));
            drawItemText(painter, area, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                         pen.is(State_Enabled), item->text, QPalette::WindowText);
        } else if (element != CE_MenuBarEmptyArea) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override
    {
        const auto part = [&](SubControl which) {
            return QRectF(subControlRect(control, option, which, widget));
        };
        if (const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option)) {
            const Pen pen(*painter, *option);
            if (spin->frame)
                pen.field();
            if (spin->buttonSymbols == QAbstractSpinBox::NoButtons)
                return;
            pen.chevron(part(SC_SpinBoxUp).translated(0, 1), -1,
                        spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
            pen.chevron(part(SC_SpinBoxDown).translated(0, -1), 1,
                        spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
        } else if (const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option)) {
            const Pen pen(*painter, *option);
            pen.field(combo->editable ? QPalette::Base : QPalette::Button);
            pen.chevron(part(SC_ComboBoxArrow), 1, pen.is(State_Enabled));
        } else if (const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
                   tool && isNamedButton(*tool)) {
            drawNamedButton(*tool, *painter, widget);
        } else if (control == CC_ScrollBar) {
            const Pen pen(*painter, *option);
            painter->fillRect(option->rect, option->palette.window());
            pen.plate(part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                      draw::withAlpha(pen.colour(QPalette::WindowText), 0.28 + 2 * pen.touch()));
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    /// A scroll bar has no arrows.
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override
    {
        const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        if (control != CC_ScrollBar || !bar)
            return QProxyStyle::subControlRect(control, option, part, widget);
        if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
            return {};
        // Qt lays out a longer bar, whose arrows lie beyond both ends of this one.
        const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
        const QPoint along =
            bar->orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
        QStyleOptionSlider longer = *bar;
        longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * along);
        return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
    }

private:
    /// Qt's own presses the icon against the edge, and hangs a menu's arrow in a corner.
    void drawNamedButton(const QStyleOptionToolButton &button, QPainter &painter,
                         const QWidget *widget) const
    {
        const Pen pen(painter, button);
        pen.toolPlate();
        if (pen.is(State_HasFocus))
            drawPrimitive(PE_FrameFocusRect, &button, &painter, widget);
        QStyleOptionToolButton label = button;
        label.rect.setLeft(label.rect.left() + metrics::gap);
        drawControl(CE_ToolButtonLabel, &label, &painter, widget);
        if (button.features.testFlag(QStyleOptionToolButton::HasMenu))
            pen.chevron(button.rect.adjusted(button.rect.width() - 20, 0, 0, 0), 1,
                        pen.is(State_Enabled));
    }
};

} // namespace

QStyle *makeEditorStyle()
{
    return new EditorStyle;
}

} // namespace tw
