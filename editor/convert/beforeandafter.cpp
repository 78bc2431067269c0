#include "editor/convert/beforeandafter.h"

#include "editor/art/drawing.h"
#include "editor/canvas/marks.h"
#include "editor/convert/findings.h"
#include "editor/widgets/layouts.h"
#include "editor/widgets/picturebox.h"
#include "model/base/tr.h"

namespace tw {
namespace {

/// A larger loss is tinted faintly, or it would hide the level and the small ones.
constexpr int mostTintedStrongly = 100;
constexpr QRgb cropColour = 0x4cc2ff;
/// In pixels. Closer lines would hide the picture that they are to be compared with.
constexpr double closestGridLines = 5;

/// A tone is made for text on a panel, and would be lost on a dark level.
QColor vividOf(const QColor &tone)
{
    return QColor::fromHsv(tone.hue(), tone.saturation(), 255);
}

void drawCellGrid(const Surface &surface, Size size)
{
    if (surface.viewport.scale < closestGridLines)
        return;
    surface.painter.setPen(surface.pen(draw::withAlpha(cropColour, 0.6), 1));
    for (int x = 1; x < size.width; ++x)
        surface.painter.drawLine(x, 0, x, size.height);
    for (int y = 1; y < size.height; ++y)
        surface.painter.drawLine(0, y, size.width, y);
}

} // namespace

BeforeAndAfter::BeforeAndAfter(const ConversionTrial &trial)
    : m_trial(trial),
      m_before(new PictureBox(Tr::tr("Before"), [this](QPainter &painter, QSize size) {
          paintSide(painter, size, Side::Before);
      }))
{
    auto *after = new PictureBox(Tr::tr("After"), [this](QPainter &painter, QSize size) {
        paintSide(painter, size, Side::After);
    });
    setLayout(rowLayout({{m_before, 1}, {after, 1}}, noMargins));
    for (const auto signal : {&PictureBox::pressed, &PictureBox::dragged})
        connect(m_before, signal, this, &BeforeAndAfter::dragTo);
    connect(&trial, &ConversionTrial::finished, this, [this] {
        const ConversionTrial::Preview *preview = m_trial.preview();
        m_before->setToolTip(
            preview && !preview->conversion.scaling ? Tr::tr("Drag to move the crop.") : QString());
        update();
    });
}

void BeforeAndAfter::markOnly(const QString &what)
{
    m_only = what;
    update();
}

void BeforeAndAfter::dragTo(QPoint pixel)
{
    const ConversionTrial::Preview *preview = m_trial.preview();
    if (!preview)
        return;
    const Size whole = preview->before.source->cells.size();
    if (const Size size = preview->conversion.window.size; size != whole) {
        Q_EMIT cropDragged(Viewport::inset(whole, m_before->pixelSize()).cellAt(pixel)
                           - Point{size.width / 2, size.height / 2});
    }
}

void BeforeAndAfter::paintSide(QPainter &painter, QSize pixels, Side side) const
{
    if (!m_trial.preview())
        return;
    const ConversionTrial::Before &before = m_trial.preview()->before;
    const Conversion &result = m_trial.preview()->conversion;
    const bool isResult = side == Side::After;
    const Rect bounds = isResult ? result.level.grid().bounds() : before.source->cells.bounds();
    const Surface surface{painter, Viewport::inset(bounds.size, pixels), bounds,
                          devicePixelRatioF()};
    painter.setTransform(surface.viewport.transform(), true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          isResult || before.source->id != FlatMap::pictureId
                              || before.sampling.cell > 1);
    painter.drawImage(isResult ? draw::areaOf(bounds) : before.pictureArea,
                      isResult ? m_trial.preview()->picture : before.picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const Loss &loss : result.losses) {
        // What becomes of every cell says nothing until it is asked for.
        const bool isVast =
            m_only.isEmpty() && std::max(loss.count, loss.before.count()) > mostTintedStrongly;
        if (m_only.isEmpty() ? !(isVast && loss.kind == Loss::Kind::Changed)
                             : m_only == loss.what) {
            const QColor colour = colourOf(toneOf(loss, result.level.size()));
            tintCells(surface, isResult ? loss.after : loss.before,
                      draw::withAlpha(vividOf(colour), isVast ? 0.2 : 0.55));
        }
    }
    if (!isResult && before.sampling.cell > 1)
        drawCellGrid(surface, bounds.size);
    if (!isResult && !result.scaling)
        markBlock(surface, result.window, cropColour);
}

} // namespace tw
