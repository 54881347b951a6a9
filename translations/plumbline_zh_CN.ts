<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>CareDialog</name>
    <message>
        <source>Estimating…</source>
        <translation>正在估算…</translation>
    </message>
    <message>
        <source>Masked readings stay in the project, but no model or check sees them.</source>
        <translation>被屏蔽的测值仍保留在项目中，但不参与任何建模和检查。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起</translation>
    </message>
    <message>
        <source>To</source>
        <translation>止</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Mask readings</source>
        <translation>屏蔽测值</translation>
    </message>
    <message>
        <source>Sensor replacement at %1</source>
        <translation>%1 的仪器更换</translation>
    </message>
    <message>
        <source>The offset is taken off every reading from this day on. Record it only if the instrument was replaced or re-zeroed: it would hide a real movement.</source>
        <translation>自该日起，每个测值都将扣除此偏移量。仅在仪器确已更换或重新置零时记录，否则会掩盖真实变形。</translation>
    </message>
    <message>
        <source>First day of the new sensor</source>
        <translation>新仪器启用日期</translation>
    </message>
    <message>
        <source>Estimate from the readings</source>
        <translation>由测值估算</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Record a sensor replacement</source>
        <translation>记录仪器更换</translation>
    </message>
    <message>
        <source>Mark an event</source>
        <translation>标记事件</translation>
    </message>
    <message>
        <source>An event is drawn on the time axis. It changes no reading and no model.</source>
        <translation>事件仅绘于时间轴上，不改变测值和模型。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>事件内容</translation>
    </message>
    <message>
        <source>It concerns</source>
        <translation>涉及对象</translation>
    </message>
    <message>
        <source>The whole dam</source>
        <translation>全坝</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
</context>
<context>
    <name>SeriesDialog</name>
    <message>
        <source>a point or a load</source>
        <translation>测点或环境量</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Its runs, models and limits follow, and so do later files that use the old name.</source>
        <translation>其计算结果、模型和监控指标随之更名；以后使用旧名称的文件也会导入到这里。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>A point is modelled and watched; a load is what models predict from. A point that becomes a load loses its runs, model and limits.</source>
        <translation>测点是建模和监控的对象，环境量是模型的自变量。测点改为环境量后，其计算结果、模型和监控指标将被删除。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>A day&apos;s value</source>
        <translation>日值</translation>
    </message>
    <message>
        <source>Days not read</source>
        <translation>未观测日</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>停测 %1</translation>
    </message>
    <message>
        <source>Its history stays, but nobody waits for its readings any more. Clear the date to return it to service.</source>
        <translation>保留历史测值，但不再等待新的测值。清空日期即恢复观测。</translation>
    </message>
    <message>
        <source>Out of service from</source>
        <translation>停测起始日期</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Derive a point</source>
        <translation>新建计算测点</translation>
    </message>
    <message>
        <source>Its readings follow from other series, whose names stand in square brackets. For example:

[IP1] + [PL1]
([UP1] - [tailwater]) / ([level] - [tailwater])
320.5 + 0.0021 * (2650^2 - [F1]^2) / 1000</source>
        <translation>其测值由其他序列算得，序列名称写在方括号内。例如：

[IP1] + [PL1]
([UP1] - [tailwater]) / ([level] - [tailwater])
320.5 + 0.0021 * (2650^2 - [F1]^2) / 1000</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Instrument line</source>
        <translation>测线</translation>
    </message>
    <message>
        <source>The points of a wire, a gallery or a plumb line, in their order, separated by semicolons.</source>
        <translation>引张线、廊道或垂线上的测点，按顺序排列，以分号分隔。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>plumbline::AdoptedTab</name>
    <message>
        <source>Withdraw…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Stop judging the selected points by their models.</source>
        <translation>不再用模型判别所选测点。</translation>
    </message>
    <message>
        <source>No model has been adopted yet. Adopt one with the button above.</source>
        <translation>尚未采用模型。请用上方的按钮采用。</translation>
    </message>
    <message>
        <source>Withdraw models</source>
        <translation>撤销模型</translation>
    </message>
    <message>
        <source>Without a model, %1 will be watched by history and limits alone, which find only large movements. The model&apos;s alerts go with it.</source>
        <translation>撤销模型后，%1 将只按历史测值和监控指标监控，只能发现较大的变动。该模型的报警随之取消。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>plumbline::AdoptionReview</name>
    <message>
        <source>Review the adoption</source>
        <translation>审核待采用的模型</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>These remarks need no decision.</source>
        <translation>以下说明无需处理。</translation>
    </message>
    <message>
        <source>A model calibrated until %1 takes these movements for normal. Tick the points where you accept that. The others keep the model that they have, or can be adopted until an earlier day.</source>
        <translation>率定至 %1 的模型会把这些变动视为正常。请勾选可以接受的测点。其余测点保留现有模型，也可改用更早的率定截止日。</translation>
    </message>
    <message>
        <source>Adopt models</source>
        <translation>采用模型</translation>
    </message>
    <message>
        <source>For your information: there is nothing to accept.</source>
        <translation>仅供参考，无需接受。</translation>
    </message>
    <message>
        <source>Adopt %1 of %2</source>
        <translation>采用 %2 个中的 %1 个</translation>
    </message>
</context>
<context>
    <name>plumbline::AnnualSettings</name>
    <message>
        <source>Keep it for this year</source>
        <translation>本年度沿用</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>单位名称</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编写</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>校核</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Change the report</source>
        <translation>更改报告</translation>
    </message>
    <message>
        <source>Your own words for this chapter. They are offered again next year, for review.</source>
        <translation>您为本章撰写的文字。下一年度会再次列出，供复核。</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Write in the report</source>
        <translation>撰写报告文字</translation>
    </message>
</context>
<context>
    <name>plumbline::BacktestTab</name>
    <message>
        <source>The runs&apos; points</source>
        <translation>各次计算的测点</translation>
    </message>
    <message>
        <source>The selected point</source>
        <translation>所选测点</translation>
    </message>
    <message>
        <source>Back-test</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>The points to test.</source>
        <translation>要检验的测点。</translation>
    </message>
    <message>
        <source>Test years</source>
        <translation>检验年数</translation>
    </message>
    <message>
        <source>How many of each point&apos;s last years to test.</source>
        <translation>检验各测点最近多少年。</translation>
    </message>
    <message>
        <source>Years ahead</source>
        <translation>预见年数</translation>
    </message>
    <message>
        <source>The years that each forecast runs for.</source>
        <translation>每次预测向后延伸的年数。</translation>
    </message>
    <message>
        <source>Calibrate each ticked run&apos;s recipe up to each New Year, and forecast from there.</source>
        <translation>将每个勾选计算的方案率定至各年年初，再由此向后预测。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>How the cases are pooled.</source>
        <translation>各算例的汇总方式。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>One test period can flatter a model. A back-test forecasts each of the last years from the years before it, with the recipes of the ticked runs.</source>
        <translation>单个测试期可能高估模型。回测采用勾选计算的方案，对最近每一年都用其之前的资料进行预测。</translation>
    </message>
</context>
<context>
    <name>plumbline::ColumnsTab</name>
    <message>
        <source>Not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>用途(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quantity</source>
        <translation>监测量(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Direction</source>
        <translation>方向(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
</context>
<context>
    <name>plumbline::ComparePage</name>
    <message>
        <source>Each task&apos;s baseline</source>
        <translation>各任务的基准模型</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>The run that the others are measured against.</source>
        <translation>用作对照的计算。</translation>
    </message>
    <message>
        <source>There are no runs to compare yet. Train a model, or run an ablation.</source>
        <translation>尚无可比较的计算。请训练模型或运行消融试验。</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>转到“模型”</translation>
    </message>
    <message>
        <source>Tick the runs that you want to compare.</source>
        <translation>请勾选要比较的计算。</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Import predictions…</source>
        <translation>导入预测值…</translation>
    </message>
    <message>
        <source>Compare another tool&apos;s predictions like any run.</source>
        <translation>像其他计算一样比较其他工具的预测值。</translation>
    </message>
    <message>
        <source>Run an ablation…</source>
        <translation>运行消融试验…</translation>
    </message>
    <message>
        <source>Train a paper&apos;s models, or a recipe without each of its stages, over points, seeds and years.</source>
        <translation>在多个测点、随机种子和年份上训练论文的各模型，或逐一去掉方案的各环节。</translation>
    </message>
    <message>
        <source>Import predictions</source>
        <translation>导入预测值</translation>
    </message>
</context>
<context>
    <name>plumbline::ComparisonTabs</name>
    <message>
        <source>Scores</source>
        <translation>评价指标</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>柱状图</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>过程线</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>箱线图</translation>
    </message>
    <message>
        <source>Taylor</source>
        <translation>泰勒图</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>显著性</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>One of the two runs that the sentence is about.</source>
        <translation>结论所涉及的两次计算之一。</translation>
    </message>
    <message>
        <source>Choose two different runs.</source>
        <translation>请选择两次不同的计算。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>按模型</translation>
    </message>
    <message>
        <source>By point</source>
        <translation>按测点</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Back-tests</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>Enlarged</source>
        <translation>局部放大</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>按分组</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Every pair</source>
        <translation>两两比较</translation>
    </message>
</context>
<context>
    <name>plumbline::ComposeDialog</name>
    <message>
        <source>Kept and composed figures</source>
        <translation>保存的图与组合图</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>绘制…</translation>
    </message>
    <message>
        <source>Choose a figure to draw, or add several as lettered panels. Kept figures are bold; the others show the selected point and the ticked runs.</source>
        <translation>选择一幅图绘制，或添加多幅组成带字母编号的分图。已保存的图以粗体显示；其余的图使用所选测点和勾选的计算。</translation>
    </message>
    <message>
        <source>Add as a panel</source>
        <translation>添加为分图</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Forget a figure</source>
        <translation>删除保存的图</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>图 %1</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>图纸…</translation>
    </message>
</context>
<context>
    <name>plumbline::CorrelationTab</name>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>A load or another point.</source>
        <translation>环境量或另一测点。</translation>
    </message>
</context>
<context>
    <name>plumbline::DamTab</name>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Chainage</source>
        <translation>桩号</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高程</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose a drawing</source>
        <translation>选择图纸</translation>
    </message>
    <message>
        <source>Drawings (*.png *.svg)</source>
        <translation>图纸 (*.png *.svg)</translation>
    </message>
    <message>
        <source>A cross-section cuts the section of the selected point.</source>
        <translation>横剖面取所选测点所在的坝段。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>What the points&apos; colours show. A change is that over the time window, or the last year.</source>
        <translation>测点颜色的含义。变化量取时间窗口内或最近一年的变化。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Latest reading</source>
        <translation>最新测值</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移动测点</translation>
    </message>
    <message>
        <source>Drag a point to give it its position.</source>
        <translation>拖动测点以设定其位置。</translation>
    </message>
    <message>
        <source>Outline…</source>
        <translation>轮廓…</translation>
    </message>
    <message>
        <source>Type or paste the corners of the dam&apos;s body.</source>
        <translation>输入或粘贴坝体轮廓的角点。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>图纸…</translation>
    </message>
    <message>
        <source>Show the points over your own drawing.</source>
        <translation>在您自己的图纸上显示测点。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>The corners of the dam&apos;s body in order, one on each line, in metres: %1, then %2. Two columns can be pasted from a spreadsheet.</source>
        <translation>按顺序输入坝体轮廓的角点，每行一个，单位为米：先%1，后%2。可从电子表格粘贴两列。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draw the outline</source>
        <translation>绘制轮廓</translation>
    </message>
    <message>
        <source>Choose a PNG or SVG drawing, and say where its four edges lie, in metres. The project keeps a copy. Clear the edges to remove it.</source>
        <translation>选择 PNG 或 SVG 图纸，并给出其四边的位置（米）。项目中将保存一份副本。清空四边即可移除图纸。</translation>
    </message>
    <message>
        <source>the present drawing</source>
        <translation>当前图纸</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 of the left edge</source>
        <translation>左边的%1</translation>
    </message>
    <message>
        <source>%1 of the right edge</source>
        <translation>右边的%1</translation>
    </message>
    <message>
        <source>%1 of the bottom edge</source>
        <translation>下边的%1</translation>
    </message>
    <message>
        <source>%1 of the top edge</source>
        <translation>上边的%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Place the drawing</source>
        <translation>放置图纸</translation>
    </message>
</context>
<context>
    <name>plumbline::DataCareTab</name>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>The selected point, or one of the loads.</source>
        <translation>所选测点或某一环境量。</translation>
    </message>
    <message>
        <source>Mask…</source>
        <translation>屏蔽…</translation>
    </message>
    <message>
        <source>Replacement…</source>
        <translation>仪器更换…</translation>
    </message>
    <message>
        <source>Record that a sensor was replaced or re-zeroed.</source>
        <translation>记录仪器的更换或重新置零。</translation>
    </message>
    <message>
        <source>Event…</source>
        <translation>事件…</translation>
    </message>
    <message>
        <source>Mark something that happened on the time axis.</source>
        <translation>在时间轴上标记发生的事件。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take back the selected entries.</source>
        <translation>撤回所选条目。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Keep the readings as they are, and do not suggest this again.</source>
        <translation>保持测值不变，且不再提示此项。</translation>
    </message>
    <message>
        <source>Reject suggestions</source>
        <translation>拒绝建议</translation>
    </message>
    <message>
        <source>Remove corrections</source>
        <translation>移除修正</translation>
    </message>
    <message>
        <source>Leave out a reading or a period. Hold Shift and drag over it to fill in the dates.</source>
        <translation>屏蔽一个测值或一段时间。按住 Shift 在图上拖动可填入日期。</translation>
    </message>
    <message>
        <source>Find faults</source>
        <translation>查找异常</translation>
    </message>
    <message>
        <source>Search for placeholder zeros, and for spikes and steps that the loads do not explain.</source>
        <translation>查找占位零值，以及环境量无法解释的粗差和台阶。</translation>
    </message>
    <message>
        <source>Mask zeros or a spike, or record a step as a sensor replacement.</source>
        <translation>屏蔽零值或粗差，或将台阶记为仪器更换。</translation>
    </message>
    <message>
        <source>Mask readings</source>
        <translation>屏蔽测值</translation>
    </message>
</context>
<context>
    <name>plumbline::DataPage</name>
    <message>
        <source>Import readings…</source>
        <translation>导入测值…</translation>
    </message>
    <message>
        <source>Add the readings of a spreadsheet or a logger&apos;s file.</source>
        <translation>添加电子表格或采集仪文件中的测值。</translation>
    </message>
    <message>
        <source>Process lines</source>
        <translation>过程线</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年特征值</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Data care</source>
        <translation>数据清理</translation>
    </message>
    <message>
        <source>lowest level</source>
        <translation>最低水位</translation>
    </message>
    <message>
        <source>Dam</source>
        <translation>大坝</translation>
    </message>
    <message>
        <source>The name that the report carries.</source>
        <translation>报告中使用的名称。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>坝型</translation>
    </message>
    <message>
        <source>Base level (m)</source>
        <translation>坝基高程 (m)</translation>
    </message>
    <message>
        <source>The elevation from which the depth of water is measured. If it is empty, models take the lowest reservoir level of their calibration period.</source>
        <translation>水深的起算高程。留空时，模型取率定期内的最低库水位。</translation>
    </message>
    <message>
        <source>Change the dam&apos;s type</source>
        <translation>更改坝型</translation>
    </message>
    <message>
        <source>Rename the dam</source>
        <translation>重命名大坝</translation>
    </message>
    <message>
        <source>Change the base level</source>
        <translation>更改坝基高程</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>测值</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>The dam</source>
        <translation>大坝</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>录入测次</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>仪器</translation>
    </message>
    <message>
        <source>Models of an arch dam use the water depth up to its fourth power, and those of other dams up to its third.</source>
        <translation>拱坝模型取水深的四次方为止，其他坝型取三次方为止。</translation>
    </message>
</context>
<context>
    <name>plumbline::DayEdit</name>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>年-月-日</translation>
    </message>
    <message>
        <source>Pick from a calendar</source>
        <translation>从日历中选择</translation>
    </message>
</context>
<context>
    <name>plumbline::DetectabilityTab</name>
    <message>
        <source>How small a fault would be found? Steps and drifts are planted in the last two years of each point, which its model is then not shown.</source>
        <translation>能发现多小的异常？在各测点最近两年的测值中植入台阶和漂移，这两年的数据不参与建模。</translation>
    </message>
    <message>
        <source>Measure detectability</source>
        <translation>测定检出能力</translation>
    </message>
    <message>
        <source>The record has changed since these figures were measured.</source>
        <translation>测定这些数值之后，监测资料已有变动。</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测定</translation>
    </message>
</context>
<context>
    <name>plumbline::DialectBar</name>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Columns of one name</source>
        <translation>同名的列</translation>
    </message>
</context>
<context>
    <name>plumbline::EquationTab</name>
    <message>
        <source>Coefficients</source>
        <translation>回归系数</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
</context>
<context>
    <name>plumbline::ExportDialog</name>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>导出图形</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF and SVG stay sharp at any size, and their text can be edited.</source>
        <translation>PDF 和 SVG 在任何尺寸下都保持清晰，且文字可编辑。</translation>
    </message>
    <message>
        <source>Double column</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>Single column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG. Printers ask for 300 or more.</source>
        <translation>PNG 的每英寸点数。印刷一般要求 300 以上。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The project keeps your choices under this name, so that you can draw the figure again.</source>
        <translation>项目以此名称保存您的设置，以便再次绘制该图。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>版面</translation>
    </message>
    <message>
        <source>For a journal</source>
        <translation>用于期刊</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Undo every choice.</source>
        <translation>撤销全部设置。</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Letter the panels</source>
        <translation>分图加字母编号</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格线</translation>
    </message>
    <message>
        <source>Keep a figure</source>
        <translation>保存图</translation>
    </message>
    <message>
        <source>Kept in the project.</source>
        <translation>已保存到项目中。</translation>
    </message>
</context>
<context>
    <name>plumbline::FactorList</name>
    <message>
        <source>Factor</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>相关度</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>冗余度</translation>
    </message>
    <message>
        <source>How much the factor tells of the point: mutual information in nats for mRMR, or RReliefF&apos;s weight.</source>
        <translation>该因子含有多少测点的信息：mRMR 为互信息（奈特），RReliefF 为权重。</translation>
    </message>
    <message>
        <source>How much it repeats the factors above it: mean mutual information in nats.</source>
        <translation>与排在其前的因子重复的程度：平均互信息（奈特）。</translation>
    </message>
</context>
<context>
    <name>plumbline::FactorsPage</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The recipe whose factors are ranked. Choosing one here also chooses it on the Models page.</source>
        <translation>对其因子进行排序的方案。在此选择后，“模型”页也随之改变。</translation>
    </message>
    <message>
        <source>Compare HST, HTAT and HTHT</source>
        <translation>比较 HST、HTAT 和 HTHT</translation>
    </message>
    <message>
        <source>Train PSO-LSSVM on each of the three factor sets for all points of this kind, as the gravity-dam paper does, and compare the runs.</source>
        <translation>按重力坝论文的做法，对此类全部测点分别用三种因子集训练 PSO-LSSVM 并加以比较。</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Temperature lag</source>
        <translation>温度滞后</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>测点图</translation>
    </message>
</context>
<context>
    <name>plumbline::FigureEditor</name>
    <message>
        <source>Usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Axes and panels</source>
        <translation>坐标轴与分图</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>测线</translation>
    </message>
    <message>
        <source>Click a series&apos; label, and move it.</source>
        <translation>单击系列的名称，然后移动它。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Show this series</source>
        <translation>显示此系列</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>年-月-日</translation>
    </message>
    <message>
        <source>from</source>
        <translation>起</translation>
    </message>
    <message>
        <source>to</source>
        <translation>止</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
</context>
<context>
    <name>plumbline::FigureFrame</name>
    <message>
        <source>Export figure…</source>
        <translation>导出图形…</translation>
    </message>
    <message>
        <source>Export values…</source>
        <translation>导出数值…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy values</source>
        <translation>复制数值</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Export or copy. In the figure, scroll to zoom, drag to pan, and double-click to show everything.</source>
        <translation>导出或复制。在图中滚动可缩放，拖动可平移，双击可显示全部。</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>%1… %2%</source>
        <translation>%1… %2%</translation>
    </message>
    <message>
        <source>Kept and composed figures…</source>
        <translation>保存的图与组合图…</translation>
    </message>
</context>
<context>
    <name>plumbline::FileFollower</name>
    <message>
        <source>Keep unsaved work</source>
        <translation>保留未保存的工作</translation>
    </message>
</context>
<context>
    <name>plumbline::GroupsPanel</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Model this group jointly</source>
        <translation>对该组联合建模</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>推荐分组</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Replace these points&apos; groups by ones in which every pair&apos;s MIC exceeds this.</source>
        <translation>用两两 MIC 均超过此值的分组替换这些测点的现有分组。</translation>
    </message>
    <message>
        <source>Double-click a group to rename it.</source>
        <translation>双击分组可重命名。</translation>
    </message>
    <message>
        <source>MIC &gt; </source>
        <translation>MIC &gt; </translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Points of the group</source>
        <translation>组内测点</translation>
    </message>
    <message>
        <source>Delete a group</source>
        <translation>删除分组</translation>
    </message>
    <message>
        <source>Propose groups</source>
        <translation>推荐分组</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>添加分组</translation>
    </message>
    <message>
        <source>Rename a group</source>
        <translation>重命名分组</translation>
    </message>
    <message>
        <source>Change a group</source>
        <translation>更改分组</translation>
    </message>
</context>
<context>
    <name>plumbline::ImportDialog</name>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.xls);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.xls);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import readings</source>
        <translation>导入测值</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Import a list of points</source>
        <translation>导入测点列表</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Add readings to %1</source>
        <translation>向 %1 添加测值</translation>
    </message>
    <message>
        <source>Let the new values overwrite those in the project</source>
        <translation>用新值覆盖项目中的值</translation>
    </message>
    <message>
        <source>Mark the dated comments as events on the time axis</source>
        <translation>将带日期的批注标记为时间轴上的事件</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>原始内容</translation>
    </message>
    <message>
        <source>The type of dam</source>
        <translation>坝型</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Choose the type of dam</source>
        <translation>请选择坝型</translation>
    </message>
</context>
<context>
    <name>plumbline::ImportSession</name>
    <message>
        <source>Import readings</source>
        <translation>导入测值</translation>
    </message>
</context>
<context>
    <name>plumbline::InboxTab</name>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Acknowledge…</source>
        <translation>确认…</translation>
    </message>
    <message>
        <source>The points of this incident</source>
        <translation>本事件涉及的测点</translation>
    </message>
    <message>
        <source>Record that you have seen this, with a note for the report.</source>
        <translation>记录你已查看此项，备注将写入报告。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在判别…</translation>
    </message>
    <message>
        <source>This dam is not being watched. Surveillance judges each new reading against a frozen model of its point, and against any limits that you set.</source>
        <translation>此坝尚未纳入监控。监控用各测点的冻结模型和你设定的监控指标判别每个新测值。</translation>
    </message>
    <message>
        <source>Adopt models…</source>
        <translation>采用模型…</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>没有新情况</translation>
    </message>
    <message>
        <source>Every point in service has a recent reading, it was judged, and no alert stands.</source>
        <translation>所有在用测点都有近期测值并已判别，没有未解除的报警。</translation>
    </message>
    <message>
        <source>What is listed below still stands, and has been acknowledged.</source>
        <translation>下列各项尚未解除，但均已确认。</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>回到当前</translation>
    </message>
    <message>
        <source>Judge as of that day</source>
        <translation>按该日评判</translation>
    </message>
    <message>
        <source>Acknowledge %1</source>
        <translation>确认 %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What was checked, and what follows</source>
        <translation>已核查的内容及后续措施</translation>
    </message>
    <message>
        <source>The note goes in the report. An alert stands until the readings are back, and is new again if it doubles, rises in grade or jumps.</source>
        <translation>备注将写入报告。测值恢复前报警不解除；偏离加倍、等级升高或再次突变时，会重新列为新情况。</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Acknowledge a finding</source>
        <translation>确认结论</translation>
    </message>
</context>
<context>
    <name>plumbline::InstrumentsTab</name>
    <message>
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>环境量</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>过程线</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>资料完整性</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Derive…</source>
        <translation>计算测点…</translation>
    </message>
    <message>
        <source>Compute a new point from this series and others, or change this one&apos;s formula.</source>
        <translation>由本序列和其他序列算出新测点，或修改本测点的公式。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Give the series another name.</source>
        <translation>更改序列的名称。</translation>
    </message>
    <message>
        <source>Role…</source>
        <translation>用途…</translation>
    </message>
    <message>
        <source>Make it a point or a load.</source>
        <translation>设为测点或环境量。</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>停测…</translation>
    </message>
    <message>
        <source>Record that the instrument is out of service.</source>
        <translation>记录该仪器已停测。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Remove the series from the project.</source>
        <translation>从项目中删除该序列。</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Make a line of any points.</source>
        <translation>用任意测点组成测线。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Change the line&apos;s name, points or order.</source>
        <translation>修改测线的名称、测点或顺序。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove a line of your own. Its points get proposed lines again.</source>
        <translation>删除自定义测线。其测点将重新归入建议的测线。</translation>
    </message>
    <message>
        <source>Delete a line</source>
        <translation>删除测线</translation>
    </message>
</context>
<context>
    <name>plumbline::JobsPanel</name>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>%1 · %2 s left</source>
        <translation>%1 · 剩余 %2 秒</translation>
    </message>
    <message>
        <source>%1 · %2 min left</source>
        <translation>%1 · 剩余 %2 分钟</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>全部取消</translation>
    </message>
    <message>
        <source>Jobs that are waiting. Right-click one to cancel it.</source>
        <translation>等待中的作业。右键单击可取消。</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>没有正在运行的作业。</translation>
    </message>
</context>
<context>
    <name>plumbline::LimitsTab</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Type a limit in any cell. Grade 1 is the mildest, and a rate is a change in a day.</source>
        <translation>可在任一单元格输入限值。1 级最轻；速率指一天内的变化量。</translation>
    </message>
    <message>
        <source>One raw reading beyond a limit is an alert, whatever the model says.</source>
        <translation>只要有一个原始测值超限即报警，与模型无关。</translation>
    </message>
    <message>
        <source>Propose…</source>
        <translation>拟定…</translation>
    </message>
    <message>
        <source>Derive all three grades from the past readings.</source>
        <translation>根据历史测值拟定三级指标。</translation>
    </message>
    <message>
        <source>Set limits</source>
        <translation>设定限值</translation>
    </message>
    <message>
        <source>Clear limits</source>
        <translation>清除限值</translation>
    </message>
    <message>
        <source>Propose limits</source>
        <translation>拟定监控指标</translation>
    </message>
    <message>
        <source>The past shows what the dam has done, not what it can bear, so check the proposals against its design. They replace the points&apos; limits, and can be undone.</source>
        <translation>历史测值只反映大坝已有的表现，不代表其承载能力，请对照设计复核拟定值。拟定值将替换这些测点的现有限值，可以撤销。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Readings until</source>
        <translation>测值截至</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Those selected (%1)</source>
        <translation>所选测点（%1）</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>推荐分组</translation>
    </message>
</context>
<context>
    <name>plumbline::LiveChart</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出集</translation>
    </message>
</context>
<context>
    <name>plumbline::LiveTab</name>
    <message>
        <source>Nothing is being trained. The curves of a finished run are under Results, Convergence.</source>
        <translation>当前没有训练。已完成计算的曲线见“结果”中的“收敛”。</translation>
    </message>
</context>
<context>
    <name>plumbline::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open an &amp;example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Arch dam</source>
        <translation>拱坝(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Gravity dam</source>
        <translation>重力坝(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import readings…</source>
        <translation>导入测值(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find a point</source>
        <translation>查找测点(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next point</source>
        <translation>下一测点(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous point</source>
        <translation>上一测点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Whole record</source>
        <translation>全部时段(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Last year</source>
        <translation>最近一年(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Plumbline next starts.</source>
        <translation>语言将在下次启动 Plumbline 时更改。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Plumbline</source>
        <translation>关于 Plumbline(&amp;A)</translation>
    </message>
    <message>
        <source>About Plumbline</source>
        <translation>关于 Plumbline</translation>
    </message>
    <message>
        <source>Plumbline %1 is a workbench for dam-safety monitoring data. It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>Plumbline %1 是大坝安全监测资料分析平台。它是遵循 GNU 通用公共许可证第 3 版的自由软件，不提供任何担保。中文界面由语言模型翻译，未经专业人员审校。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 &amp;Qt</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Dam map</source>
        <translation>测点布置图</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>&amp;Paste readings</source>
        <translation>粘贴测值(&amp;P)</translation>
    </message>
    <message>
        <source>Import a &amp;list of points…</source>
        <translation>导入测点列表(&amp;L)…</translation>
    </message>
    <message>
        <source>Help on this &amp;page</source>
        <translation>本页帮助(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>用户手册(&amp;M)</translation>
    </message>
</context>
<context>
    <name>plumbline::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>用户手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
    <message>
        <source>README.md</source>
        <extracomment>The address of the translated page.</extracomment>
        <translation>zh/README.md</translation>
    </message>
</context>
<context>
    <name>plumbline::MapPanel</name>
    <message>
        <source>Find a point</source>
        <translation>查找测点</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Points in alert: %1</source>
        <translation>报警测点：%1</translation>
    </message>
    <message>
        <source>Some points are not being watched</source>
        <translation>部分测点未受监控</translation>
    </message>
    <message>
        <source>%1, acknowledged</source>
        <translation>%1，已确认</translation>
    </message>
</context>
<context>
    <name>plumbline::Message</name>
    <message>
        <source>The project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 至 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Print the result as one JSON object</source>
        <translation>以一个 JSON 对象输出结果</translation>
    </message>
    <message>
        <source>The most threads to use; by default one for each core</source>
        <translation>最多使用的线程数；默认每核一个</translation>
    </message>
    <message>
        <source>The seed of everything random; 1 by default</source>
        <translation>所有随机过程的种子；默认为 1</translation>
    </message>
    <message>
        <source>The language of messages, tables and figures</source>
        <translation>消息、表格和图形所用的语言</translation>
    </message>
    <message>
        <source>The result could not be written in full. Check the space on the disk.</source>
        <translation>结果未能完整写出。请检查磁盘空间。</translation>
    </message>
    <message>
        <source>There is not enough memory. Choose fewer points or a shorter period.</source>
        <translation>内存不足。请减少测点或缩短时段。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
    <message>
        <source>Plumbline: models and surveillance for dam monitoring data</source>
        <translation>Plumbline：大坝监测资料的建模与安全监控</translation>
    </message>
    <message>
        <source>Score runs on their common test readings, and test their differences</source>
        <translation>在共同的测试测值上评价各次计算，并检验其差异</translation>
    </message>
    <message>
        <source>The runs, such as R1,R2; all of them by default</source>
        <translation>计算编号，如 R1,R2；默认为全部</translation>
    </message>
    <message>
        <source>The points, such as A,B; all that the runs predict by default</source>
        <translation>测点，如 A,B；默认为这些计算所预测的全部测点</translation>
    </message>
    <message>
        <source>The run to measure the others against; each task&apos;s baseline by default</source>
        <translation>用作对照的计算；默认为各任务的基准模型</translation>
    </message>
    <message>
        <source>%1 is out of date: its readings have since been edited.</source>
        <translation>%1 已过时：其测值此后被修改过。</translation>
    </message>
    <message>
        <source>The project has no runs to compare. Train some with &quot;run&quot; first.</source>
        <translation>项目中没有可比较的计算。请先用“run”训练。</translation>
    </message>
    <message>
        <source>%1 lacks its plain baseline. Add a run of the recipe &quot;%2&quot;.</source>
        <translation>%1 缺少基准模型。请添加方案“%2”的计算。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%1% %2</translation>
    </message>
    <message>
        <source>Write a simulated dam as a new project</source>
        <translation>生成一座模拟大坝并存为新项目</translation>
    </message>
    <message>
        <source>Which dam to simulate</source>
        <translation>要模拟的坝型</translation>
    </message>
    <message>
        <source>The project file to create</source>
        <translation>要创建的项目文件</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name, or delete it first.</source>
        <translation>%1 已存在。请换一个名称，或先将其删除。</translation>
    </message>
    <message>
        <source>Wrote %1: a simulated dam with %2 points.</source>
        <translation>已写入 %1：一座有 %2 个测点的模拟大坝。</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>要导出的内容</translation>
    </message>
    <message>
        <source>The run whose predictions to export</source>
        <translation>要导出其预测值的计算</translation>
    </message>
    <message>
        <source>Name a run with --run. &quot;plumbline-cli runs&quot; lists them.</source>
        <translation>请用 --run 指定计算。“plumbline-cli runs”可列出全部计算。</translation>
    </message>
    <message>
        <source>Find how long points take to answer the air</source>
        <translation>求各测点对气温的滞后时间</translation>
    </message>
    <message>
        <source>The points, as A,B; all by default</source>
        <translation>测点，如 A,B；默认为全部</translation>
    </message>
    <message>
        <source>Rank a recipe&apos;s factors by mRMR or RReliefF</source>
        <translation>用 mRMR 或 RReliefF 对方案的因子排序</translation>
    </message>
    <message>
        <source>The screening; the recipe&apos;s own by default</source>
        <translation>筛选方法；默认用方案自身的方法</translation>
    </message>
    <message>
        <source>Also fit the regressor on the first 1, 2, … factors</source>
        <translation>同时用前 1、2、… 个因子拟合回归器</translation>
    </message>
    <message>
        <source>This recipe screens no factors. Add --method mrmr or --method relieff.</source>
        <translation>该方案不筛选因子。请加上 --method mrmr 或 --method relieff。</translation>
    </message>
    <message>
        <source>Draw a figure into a file</source>
        <translation>将图形绘制到文件</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>可选：%1</translation>
    </message>
    <message>
        <source>A .pdf, .svg or .png file; or .csv or .xlsx for the plotted values</source>
        <translation>.pdf、.svg 或 .png 文件；.csv 或 .xlsx 则输出图中数值</translation>
    </message>
    <message>
        <source>The point; by default the first</source>
        <translation>测点；默认为第一个</translation>
    </message>
    <message>
        <source>Run ids, separated by commas; by default the point&apos;s runs</source>
        <translation>计算编号，以逗号分隔；默认为该测点的各次计算</translation>
    </message>
    <message>
        <source>The first day shown</source>
        <translation>显示的起始日期</translation>
    </message>
    <message>
        <source>The last day shown</source>
        <translation>显示的截止日期</translation>
    </message>
    <message>
        <source>The dates of a profile, separated by commas</source>
        <translation>分布图的日期，以逗号分隔</translation>
    </message>
    <message>
        <source>Replaces the figure&apos;s title</source>
        <translation>替换图形的标题</translation>
    </message>
    <message>
        <source>In millimetres; by default 170</source>
        <translation>单位为毫米；默认为 170</translation>
    </message>
    <message>
        <source>In millimetres; by default what suits the figure</source>
        <translation>单位为毫米；默认按图形而定</translation>
    </message>
    <message>
        <source>The resolution of a PNG; by default 300</source>
        <translation>PNG 的分辨率；默认为 300</translation>
    </message>
    <message>
        <source>Use no colour</source>
        <translation>不使用彩色</translation>
    </message>
    <message>
        <source>The figure has nothing in that period. Widen --from and --to.</source>
        <translation>该时段内图形没有内容。请放宽 --from 和 --to。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Give the decimal mark with --decimal point or --decimal comma.</source>
        <translation>请用 --decimal point 或 --decimal comma 指定小数点符号。</translation>
    </message>
    <message>
        <source>Give the order with --date-order dmy, mdy or ymd.</source>
        <translation>请用 --date-order dmy、mdy 或 ymd 指定顺序。</translation>
    </message>
    <message>
        <source>If it has one, give its number with --header-row.</source>
        <translation>如有表头行，请用 --header-row 指定其行号。</translation>
    </message>
    <message>
        <source>Create a project from tables of readings, or append to it</source>
        <translation>由测值表格创建项目，或向项目追加测值</translation>
    </message>
    <message>
        <source>CSV or other delimited text, .xlsx or .xls</source>
        <translation>CSV 或其他分隔文本、.xlsx 或 .xls</translation>
    </message>
    <message>
        <source>The column of the reservoir level</source>
        <translation>库水位所在的列</translation>
    </message>
    <message>
        <source>The column of the air temperature</source>
        <translation>气温所在的列</translation>
    </message>
    <message>
        <source>Columns to set aside, such as A,B</source>
        <translation>不导入的列，如 A,B</translation>
    </message>
    <message>
        <source>Columns that are points, though they would be set aside</source>
        <translation>原本不会导入、但确为测点的列</translation>
    </message>
    <message>
        <source>A table of the points&apos; positions, quantities and units</source>
        <translation>测点位置、监测量和单位的表格</translation>
    </message>
    <message>
        <source>The type of dam</source>
        <translation>坝型</translation>
    </message>
    <message>
        <source>The elevation of the dam&apos;s base, in metres</source>
        <translation>坝基高程，单位为米</translation>
    </message>
    <message>
        <source>Read only this sheet; may be repeated</source>
        <translation>只读取此工作表；可重复使用</translation>
    </message>
    <message>
        <source>The order of day, month and year</source>
        <translation>日、月、年的顺序</translation>
    </message>
    <message>
        <source>The decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>What separates the cells of a text file</source>
        <translation>文本文件中单元格的分隔符</translation>
    </message>
    <message>
        <source>The encoding of text that is not Unicode</source>
        <translation>非 Unicode 文本的编码</translation>
    </message>
    <message>
        <source>The row that names the columns</source>
        <translation>列名所在的行</translation>
    </message>
    <message>
        <source>Let new values overwrite stored ones that differ</source>
        <translation>允许新值覆盖与之不同的已存值</translation>
    </message>
    <message>
        <source>Store the cells&apos; comments as events</source>
        <translation>将单元格批注存为事件</translation>
    </message>
    <message>
        <source>Name the files to import.</source>
        <translation>请指定要导入的文件。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The project has no reservoir level yet. Name its column with --level, or import its file.</source>
        <translation>项目中尚无库水位。请用 --level 指定其所在列，或导入其文件。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is given two roles. Give it one.</source>
        <translation>“%1”列被指定了两种用途。请只指定一种。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is set aside. %2.</source>
        <translation>“%1”列未导入。%2。</translation>
    </message>
    <message>
        <source>Left out %1 %2 &quot;%3&quot;. %4.</source>
        <translation>已略去 %1 %2“%3”。%4。</translation>
    </message>
    <message>
        <source>%1 cells or rows were left out in all. The result lists them.</source>
        <translation>共略去 %1 个单元格或行，详见结果。</translation>
    </message>
    <message>
        <source>Conflicts between values for the same time: %1. The result lists them.</source>
        <translation>同一时刻的数值冲突 %1 处，详见结果。</translation>
    </message>
    <message>
        <source>Conflicts between values for the same time: %1. The earlier values stay, unless --replace lets new ones overwrite those stored.</source>
        <translation>同一时刻的数值冲突 %1 处。保留先前的值；加 --replace 可让新值覆盖已存值。</translation>
    </message>
    <message>
        <source>Cells with comments: %1. To store the comments as events, add --events.</source>
        <translation>带批注的单元格 %1 个。加 --events 可将批注存为事件。</translation>
    </message>
    <message>
        <source>Split a point and its zone into modes</source>
        <translation>将测点及其分区分解为模态</translation>
    </message>
    <message>
        <source>The point to decompose</source>
        <translation>要分解的测点</translation>
    </message>
    <message>
        <source>The decomposition; smvmd by default</source>
        <translation>分解方法；默认为 smvmd</translation>
    </message>
    <message>
        <source>The most modes; %1 by default</source>
        <translation>最大模态数；默认为 %1</translation>
    </message>
    <message>
        <source>SMVMD&apos;s penalty on bandwidth; %1 by default</source>
        <translation>SMVMD 的带宽惩罚因子；默认为 %1</translation>
    </message>
    <message>
        <source>Leave out the other points of the zone</source>
        <translation>不含分区内的其他测点</translation>
    </message>
    <message>
        <source>List the built-in recipes, or print one as a file to edit</source>
        <translation>列出内置方案，或将其一输出为可编辑的文件</translation>
    </message>
    <message>
        <source>The recipe to print</source>
        <translation>要输出的方案</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>The report&apos;s title</source>
        <translation>报告标题</translation>
    </message>
    <message>
        <source>Points with figures of their own, separated by commas, or &quot;all&quot;</source>
        <translation>单独绘图的测点，以逗号分隔，或填“all”</translation>
    </message>
    <message>
        <source>Run ids, separated by commas</source>
        <translation>计算编号，以逗号分隔</translation>
    </message>
    <message>
        <source>Any of these, separated by commas: %1</source>
        <translation>以下任意项，以逗号分隔：%1</translation>
    </message>
    <message>
        <source>Save these choices in the project, for the next report</source>
        <translation>将这些选择保存到项目中，供下次报告使用</translation>
    </message>
    <message>
        <source>Train a recipe, score it and store the run</source>
        <translation>训练方案、评价并保存计算</translation>
    </message>
    <message>
        <source>The recipe file %1 cannot be read: %2</source>
        <translation>无法读取方案文件 %1：%2</translation>
    </message>
    <message>
        <source>The points to model, as A,B, a group&apos;s name or all</source>
        <translation>要建模的测点：A,B、分组名或 all</translation>
    </message>
    <message>
        <source>A built-in recipe or a recipe file; %1 by default</source>
        <translation>内置方案或方案文件；默认为 %1</translation>
    </message>
    <message>
        <source>Change one field of the recipe; may be repeated</source>
        <translation>更改方案的一个字段；可重复使用</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot; as KEY=VALUE, such as tuner=none.</source>
        <translation>请将“%1”写成 KEY=VALUE 的形式，如 tuner=none。</translation>
    </message>
    <message>
        <source>causal, the default, learns nothing from the test period</source>
        <translation>默认的 causal 不利用测试期的任何信息</translation>
    </message>
    <message>
        <source>How long to search for factors and hyperparameters</source>
        <translation>搜索因子和超参数的力度</translation>
    </message>
    <message>
        <source>Start calibration on this day</source>
        <translation>率定期的起始日期</translation>
    </message>
    <message>
        <source>Start the test on this day; by default it is the last 20%</source>
        <translation>测试期的起始日期；默认取最后 20%</translation>
    </message>
    <message>
        <source>End the test on this day</source>
        <translation>测试期的截止日期</translation>
    </message>
    <message>
        <source>List a project&apos;s runs</source>
        <translation>列出项目中的计算</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>评价规程</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Test from</source>
        <translation>测试期起</translation>
    </message>
    <message>
        <source>Test to</source>
        <translation>测试期止</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Refit a run and freeze it as the surveillance model of its points</source>
        <translation>重新拟合某次计算，并固定为其测点的监控模型</translation>
    </message>
    <message>
        <source>The run to adopt</source>
        <translation>要采用的计算</translation>
    </message>
    <message>
        <source>The last day to calibrate on; by default the last reading</source>
        <translation>率定的截止日期；默认为最后一个测值</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Points adopted: %1, calibrated until %2.</source>
        <translation>已采用 %1 个测点的模型，率定至 %2。</translation>
    </message>
    <message>
        <source>The day to judge on; by default today</source>
        <translation>评判日期；默认为今天</translation>
    </message>
    <message>
        <source>Measure the smallest step and drift that surveillance finds</source>
        <translation>测定监控所能发现的最小台阶和漂移</translation>
    </message>
    <message>
        <source>The points, separated by commas; all by default</source>
        <translation>测点，以逗号分隔；默认为全部</translation>
    </message>
    <message>
        <source>How DTW scales each series; centre by default</source>
        <translation>DTW 对各序列的缩放方式；默认为 centre</translation>
    </message>
    <message>
        <source>Use no reading before this day</source>
        <translation>不使用该日之前的测值</translation>
    </message>
    <message>
        <source>Use no reading after this day</source>
        <translation>不使用该日之后的测值</translation>
    </message>
    <message>
        <source>The project has no points. Import some readings first.</source>
        <translation>项目中没有测点。请先导入测值。</translation>
    </message>
    <message>
        <source>Only the commonest kind of point is compared: %1. Choose another with --like POINT.</source>
        <translation>只比较了数量最多的一类测点：%1。可用 --like POINT 选择其他类别。</translation>
    </message>
    <message>
        <source>Find the points that move together, and store them</source>
        <translation>找出变化规律一致的测点并保存分区</translation>
    </message>
    <message>
        <source>The number of zones; the elbow&apos;s by default</source>
        <translation>分区数；默认取肘点</translation>
    </message>
    <message>
        <source>Measure how alike each two points are</source>
        <translation>度量测点两两之间的相似程度</translation>
    </message>
    <message>
        <source>The measure; mic by default</source>
        <translation>度量方法；默认为 mic</translation>
    </message>
    <message>
        <source>Store groups in which every pair exceeds this, such as 0.9</source>
        <translation>保存两两均超过此值（如 0.9）的分组</translation>
    </message>
    <message>
        <source>--group-above takes a number from 0 to 1, with --measure mic or pearson.</source>
        <translation>--group-above 取 0 至 1 之间的数，并须配合 --measure mic 或 pearson。</translation>
    </message>
    <message>
        <source>Open a simulated dam.</source>
        <translation>打开一座模拟大坝。</translation>
    </message>
    <message>
        <source>A workbench for dam-safety monitoring data.</source>
        <translation>大坝安全监测资料分析平台。</translation>
    </message>
    <message>
        <source>The project file to open.</source>
        <translation>要打开的项目文件。</translation>
    </message>
    <message>
        <source>Finding zones</source>
        <translation>正在分区</translation>
    </message>
    <message>
        <source>Find zones</source>
        <translation>进行分区</translation>
    </message>
    <message>
        <source>Simulating the example</source>
        <translation>正在生成示例</translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation>各轮的损失</translation>
    </message>
    <message>
        <source>Error by number of factors</source>
        <translation>误差随因子数的变化</translation>
    </message>
    <message>
        <source>Spread by number of zones</source>
        <translation>离散度随分区数的变化</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>即将完成</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>The stored data are damaged (%1). Open a backup of the project.</source>
        <translation>存储的数据已损坏（%1）。请打开项目的备份。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date between 1800 and 2199. Write it as YYYY-MM-DD.</source>
        <translation>“%1”不是 1800 至 2199 年之间的日期。请写成 YYYY-MM-DD。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known. Choose one of: %2.</source>
        <translation>无法识别“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>Hydrostatic</source>
        <translation>水压分量</translation>
    </message>
    <message>
        <source>Thermal</source>
        <translation>温度分量</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>时效分量</translation>
    </message>
    <message>
        <source>Spatial</source>
        <translation>空间因子</translation>
    </message>
    <message>
        <source>Own past</source>
        <translation>自身历史</translation>
    </message>
    <message>
        <source>Depth of water</source>
        <translation>水深</translation>
    </message>
    <message>
        <source>Power of the depth</source>
        <translation>水深的幂</translation>
    </message>
    <message>
        <source>Delayed depth</source>
        <translation>滞后水深</translation>
    </message>
    <message>
        <source>Air temperature</source>
        <translation>气温</translation>
    </message>
    <message>
        <source>Wetting of the face</source>
        <translation>坝面浸水</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>周期项</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Logarithm of time</source>
        <translation>时间的对数</translation>
    </message>
    <message>
        <source>Neighbour</source>
        <translation>相邻测点</translation>
    </message>
    <message>
        <source>Previous reading</source>
        <translation>前一测值</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>HST</source>
        <translation>HST</translation>
    </message>
    <message>
        <source>HSTT</source>
        <translation>HSTT</translation>
    </message>
    <message>
        <source>HTT</source>
        <translation>HTT</translation>
    </message>
    <message>
        <source>HTAT</source>
        <translation>HTAT</translation>
    </message>
    <message>
        <source>HTHT</source>
        <translation>HTHT</translation>
    </message>
    <message>
        <source>Delayed</source>
        <translation>滞后因子</translation>
    </message>
    <message>
        <source>A temperature lag needs %1 readings that each follow %2 days of air temperature, and there are %3. Import a longer record.</source>
        <translation>求温度滞后需要 %1 个此前已有 %2 天气温的测值，现只有 %3 个。请导入更长的资料。</translation>
    </message>
    <message>
        <source>There is no temperature lag, because the readings or the air temperature never change. Check both on the Data page.</source>
        <translation>测值或气温始终不变，无法求温度滞后。请在“数据”页检查二者。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>环境量</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻测点</translation>
    </message>
    <message>
        <source>%1, as published</source>
        <translation>%1，按论文规程</translation>
    </message>
    <message>
        <source>The runs see different inputs, so there is no overall winner.</source>
        <translation>各次计算的输入不同，因此没有总体最优者。</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>搜索力度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Calibration from</source>
        <translation>率定期起</translation>
    </message>
    <message>
        <source>Calibration to</source>
        <translation>率定期止</translation>
    </message>
    <message>
        <source>Test scores at %1</source>
        <translation>%1 的测试指标</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Gain (%)</source>
        <translation>改进 (%)</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>MAPE (%)</source>
        <translation>MAPE (%)</translation>
    </message>
    <message>
        <source>In band (%)</source>
        <translation>区间覆盖 (%)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>用时 (s)</translation>
    </message>
    <message>
        <source>Warning: the 95% band covers under %1% of the readings in %2.</source>
        <translation>警告：%2 的 95% 区间覆盖的测值不足 %1%。</translation>
    </message>
    <message>
        <source>Diebold-Mariano tests at %1</source>
        <translation>%1 的 Diebold-Mariano 检验</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Classical statistic</source>
        <translation>经典统计量</translation>
    </message>
    <message>
        <source>Classical p</source>
        <translation>经典 p 值</translation>
    </message>
    <message>
        <source>Too few readings</source>
        <translation>测值太少</translation>
    </message>
    <message>
        <source>Could be chance</source>
        <translation>可能出于偶然</translation>
    </message>
    <message>
        <source>Smaller errors</source>
        <translation>误差更小</translation>
    </message>
    <message>
        <source>Larger errors</source>
        <translation>误差更大</translation>
    </message>
    <message>
        <source>The classical test takes the residuals to be independent, and so finds too many differences.</source>
        <translation>经典检验假定残差相互独立，因而会得出过多的显著差异。</translation>
    </message>
    <message>
        <source>Where the runs differ</source>
        <translation>各次计算的不同之处</translation>
    </message>
    <message>
        <source>The runs have the same recipe, settings and periods.</source>
        <translation>各次计算的方案、设置和时段均相同。</translation>
    </message>
    <message>
        <source>Test RMSE of each point</source>
        <translation>各测点的测试 RMSE</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Each point is scored on the test readings that its runs share.</source>
        <translation>各测点按其各次计算共有的测试测值评价。</translation>
    </message>
    <message>
        <source>Spread of test RMSE over seeds at %1</source>
        <translation>%1 的测试 RMSE 随种子的离散情况</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;. Check its name and folder.</source>
        <translation>文件“%1”不存在。请检查名称和文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. Check that it is a file and that you may read it.</source>
        <translation>无法读取“%1”。请检查它是否为文件以及是否有读取权限。</translation>
    </message>
    <message>
        <source>The project would hold %1 readings, and takes %2 million. Import fewer points or years.</source>
        <translation>项目将有 %1 个测值，而上限为 %2 百万个。请减少导入的测点或年份。</translation>
    </message>
    <message>
        <source>The readings would run from %1 to %2, and a project takes %3 years. Look for a mistyped date, or import fewer years.</source>
        <translation>测值将从 %1 延续到 %2，而一个项目最多容纳 %3 年。请检查日期是否有误，或减少导入的年份。</translation>
    </message>
    <message>
        <source>It holds no readings</source>
        <translation>该列没有测值</translation>
    </message>
    <message>
        <source>It counts the rows</source>
        <translation>该列是序号</translation>
    </message>
    <message>
        <source>It has no heading</source>
        <translation>该列没有表头</translation>
    </message>
    <message>
        <source>It is a part of the date</source>
        <translation>该列是日期的一部分</translation>
    </message>
    <message>
        <source>It describes the points</source>
        <translation>该列是测点的说明</translation>
    </message>
    <message>
        <source>It holds mostly text</source>
        <translation>该列主要是文字</translation>
    </message>
    <message>
        <source>Times are taken as written. Their time zones are not applied.</source>
        <translation>时间按原样读取，未作时区换算。</translation>
    </message>
    <message>
        <source>Years of two digits are taken to lie between 1950 and 2049.</source>
        <translation>两位数的年份按 1950 至 2049 年处理。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a date in the chosen order.</source>
        <translation>%2 中的“%1”不是所选顺序的日期。</translation>
    </message>
    <message>
        <source>Dates such as %1 are read in the same order as before: %2.</source>
        <translation>%1 这类日期按先前的顺序读取：%2。</translation>
    </message>
    <message>
        <source>No row shows in which order &quot;%1&quot; in %2 gives day, month and year.</source>
        <translation>没有任何一行能表明 %2 中“%1”的日、月、年顺序。</translation>
    </message>
    <message>
        <source>The dates do not agree on whether the day or the month comes first: see &quot;%1&quot; in %2.</source>
        <translation>各日期在日在前还是月在前上不一致：见 %2 中的“%1”。</translation>
    </message>
    <message>
        <source>No row shows whether &quot;%1&quot; in %2 has the day or the month first.</source>
        <translation>没有任何一行能表明 %2 中的“%1”是日在前还是月在前。</translation>
    </message>
    <message>
        <source>A spreadsheet has swapped day and month in some dates and left others, such as %1, as text. Import the file that it was made from.</source>
        <translation>电子表格把部分日期的日和月对调了，而 %1 等其他日期仍为文本。请导入生成它的原始文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a number with the chosen decimal mark.</source>
        <translation>按所选小数点符号，%2 中的“%1”不是数字。</translation>
    </message>
    <message>
        <source>Nothing shows whether the mark in &quot;%1&quot; in %2 sets off decimals or thousands.</source>
        <translation>无法判断 %2 中“%1”里的符号是小数点还是千位分隔符。</translation>
    </message>
    <message>
        <source>Some numbers have a decimal point and some a decimal comma: see &quot;%1&quot; in %2.</source>
        <translation>有的数字用点作小数点，有的用逗号：见 %2 中的“%1”。</translation>
    </message>
    <message>
        <source>%1 repeats %2, apart from its zero. It is flagged as a copy, and neither will serve as the other&apos;s neighbour.</source>
        <translation>除基准值不同外，%1 与 %2 重复。已标记为副本，二者不会互为相邻测点。</translation>
    </message>
    <message>
        <source>The row is above the readings and names no column</source>
        <translation>该行位于测值上方且不是表头</translation>
    </message>
    <message>
        <source>The row has no valid date</source>
        <translation>该行没有有效日期</translation>
    </message>
    <message>
        <source>The row&apos;s time of day is not valid</source>
        <translation>该行的时刻无效</translation>
    </message>
    <message>
        <source>The row names no point</source>
        <translation>该行未指明测点</translation>
    </message>
    <message>
        <source>The line is incomplete</source>
        <translation>该行不完整</translation>
    </message>
    <message>
        <source>The line has more cells than there are headings</source>
        <translation>该行的单元格多于表头</translation>
    </message>
    <message>
        <source>It repeats an earlier reading</source>
        <translation>与先前的测值重复</translation>
    </message>
    <message>
        <source>It marks a missing reading</source>
        <translation>表示缺测</translation>
    </message>
    <message>
        <source>It is a logger&apos;s code for a missing reading</source>
        <translation>是采集仪的缺测代码</translation>
    </message>
    <message>
        <source>It is not a number</source>
        <translation>不是数字</translation>
    </message>
    <message>
        <source>Its unit is not that of the point&apos;s first reading</source>
        <translation>单位与该测点首个测值的单位不同</translation>
    </message>
    <message>
        <source>The sheet is hidden</source>
        <translation>该工作表已隐藏</translation>
    </message>
    <message>
        <source>The sheet has no table of dated readings under headings</source>
        <translation>该工作表没有带表头和日期的测值表</translation>
    </message>
    <message>
        <source>It was set aside before</source>
        <translation>先前已设为不导入</translation>
    </message>
    <message>
        <source>The project takes this load from &quot;%1&quot;</source>
        <translation>项目的该环境量取自“%1”</translation>
    </message>
    <message>
        <source>Reservoir level</source>
        <translation>库水位</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>You set it aside</source>
        <translation>已由您设为不导入</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. Choose one of: %2.</source>
        <translation>没有“%1”列。可选：%2。</translation>
    </message>
    <message>
        <source>Several columns could be the reservoir level: %1.</source>
        <translation>有多列可能是库水位：%1。</translation>
    </message>
    <message>
        <source>Several columns could be the air temperature: %1.</source>
        <translation>有多列可能是气温：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is not a plain number of metres. Write it like 1885.5.</source>
        <translation>%2 中的“%1”不是以米计的数字。请写成 1885.5 的形式。</translation>
    </message>
    <message>
        <source>It is not a list of points. Head its columns point, section, chainage and elevation.</source>
        <translation>这不是测点列表。请将列名设为 point、section、chainage 和 elevation。</translation>
    </message>
    <message>
        <source>These points are in the list but have no readings: %1.</source>
        <translation>以下测点在列表中，但没有测值：%1。</translation>
    </message>
    <message>
        <source>%1 more are counted but not listed.</source>
        <translation>另有 %1 项已计数但未列出。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>测值</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起</translation>
    </message>
    <message>
        <source>To</source>
        <translation>止</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Value kept</source>
        <translation>保留的值</translation>
    </message>
    <message>
        <source>Value dropped</source>
        <translation>舍弃的值</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>New readings: %1. Cells or rows left out: %2. Conflicts: %3.</source>
        <translation>新增测值 %1 个，略去单元格或行 %2 个，冲突 %3 处。</translation>
    </message>
    <message>
        <source>%1 has several columns of dates. Each dates the columns beside it.</source>
        <translation>%1 有多列日期，各自对应其旁边的列。</translation>
    </message>
    <message>
        <source>Columns %1 and %2 of %3 have the same heading. The second is named %4.</source>
        <translation>%3 的 %1 列和 %2 列表头相同。后者命名为 %4。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1 is not among the sheets chosen before, and was not read.</source>
        <translation>%1 不在先前选定的工作表之列，未读取。</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;. Choose one of: %2.</source>
        <translation>工作簿中没有工作表“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>The file is too large: Plumbline takes %1 million readings, from files of up to %2 GB unpacked. Import fewer points or years.</source>
        <translation>文件过大：Plumbline 最多容纳 %1 百万个测值，文件解压后不超过 %2 GB。请减少导入的测点或年份。</translation>
    </message>
    <message>
        <source>There are too many points: a project takes %1. Leave some out, or divide the dam between projects.</source>
        <translation>测点过多：一个项目最多 %1 个。请略去一部分，或分成多个项目。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Point (12.5)</source>
        <translation>点 (12.5)</translation>
    </message>
    <message>
        <source>Comma (12,5)</source>
        <translation>逗号 (12,5)</translation>
    </message>
    <message>
        <source>Day, month, year</source>
        <translation>日、月、年</translation>
    </message>
    <message>
        <source>Month, day, year</source>
        <translation>月、日、年</translation>
    </message>
    <message>
        <source>Year, month, day</source>
        <translation>年、月、日</translation>
    </message>
    <message>
        <source>The project has no runs. Train a model first.</source>
        <translation>项目中没有计算。请先训练模型。</translation>
    </message>
    <message>
        <source>The project has no run &quot;%1&quot;. Choose one of: %2.</source>
        <translation>项目中没有计算“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written, and is unchanged. Check that the folder exists, that you may write to it, and that the disk has room.</source>
        <translation>无法写入“%1”，文件未改动。请检查文件夹是否存在、是否有写入权限以及磁盘空间是否充足。</translation>
    </message>
    <message>
        <source>Days read</source>
        <translation>观测天数</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Date of maximum</source>
        <translation>最大值日期</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Date of minimum</source>
        <translation>最小值日期</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>变幅</translation>
    </message>
    <message>
        <source>Yearly extremes of %1</source>
        <translation>%1 的年特征值</translation>
    </message>
    <message>
        <source>Yearly extremes of %1 (%2)</source>
        <translation>%1 的年特征值 (%2)</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年份</translation>
    </message>
    <message>
        <source>The readings cover only a part of %1.</source>
        <translation>测值只覆盖 %1 的一部分。</translation>
    </message>
    <message>
        <source>Extremes of the loads and of every point</source>
        <translation>环境量及各测点的特征值</translation>
    </message>
    <message>
        <source>Several readings of one day are averaged, and masked readings are left out.</source>
        <translation>同一天的多个测值取平均，被屏蔽的测值不计入。</translation>
    </message>
    <message>
        <source>Run %1 (%2), tested from %3 to %4</source>
        <translation>计算 %1（%2），测试期 %3 至 %4</translation>
    </message>
    <message>
        <source>The readings are simulated.</source>
        <translation>测值为模拟数据。</translation>
    </message>
    <message>
        <source>Scores of %1</source>
        <translation>%1 的评价指标</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Models of %1</source>
        <translation>%1 的模型</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>模态 %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>%1 (tuned)</source>
        <translation>%1（已寻优）</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Factor %1</source>
        <translation>因子 %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个测点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>无法识别编码“%1”。</translation>
    </message>
    <message>
        <source>It could not be read to its end. Copy it to this computer and try again.</source>
        <translation>未能读到文件末尾。请将其复制到本机后重试。</translation>
    </message>
    <message>
        <source>The cell %1 never ends. Look there for a quotation mark that is not closed.</source>
        <translation>单元格 %1 没有结束。请检查该处是否有未闭合的引号。</translation>
    </message>
    <message>
        <source>Its cells are out of order. Open it in a spreadsheet and save it again.</source>
        <translation>其单元格顺序错乱。请用电子表格软件打开并重新保存。</translation>
    </message>
    <message>
        <source>It is a Plumbline project. Open it instead of importing it.</source>
        <translation>这是 Plumbline 项目。请直接打开，而不是导入。</translation>
    </message>
    <message>
        <source>It is damaged, or is not an Excel workbook. Open it in a spreadsheet and save it as .xlsx or CSV.</source>
        <translation>文件已损坏，或不是 Excel 工作簿。请用电子表格软件打开并另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It has a password, or is not from Excel 97 or later. Open it in a spreadsheet and save it as .xlsx without a password.</source>
        <translation>文件设有密码，或早于 Excel 97。请用电子表格软件打开并另存为无密码的 .xlsx。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB, which is too large for a workbook of its size. Save the readings as CSV.</source>
        <translation>文件解压后超过 %1 MB，对这一大小的工作簿而言过大。请将测值另存为 CSV。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged, or was changed by another program. Open a backup of the project.</source>
        <translation>“%1”已损坏，或被其他程序改动过。请打开项目的备份。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Plumbline project. Choose a project file, or import this file if it holds readings.</source>
        <translation>“%1”不是 Plumbline 项目。请选择项目文件；如其中是测值，请使用导入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was saved by a newer Plumbline (format %2). Update Plumbline to open it.</source>
        <translation>“%1”由较新版本的 Plumbline 保存（格式 %2）。请更新 Plumbline 后再打开。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Elbow curve</source>
        <translation>肘部曲线</translation>
    </message>
    <message>
        <source>Sum of squared DTW distances</source>
        <translation>DTW 距离平方和</translation>
    </message>
    <message>
        <source>The elbow is at k = %1.</source>
        <translation>肘点位于 k = %1。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Temperature lags</source>
        <translation>温度滞后</translation>
    </message>
    <message>
        <source>Lag (days)</source>
        <translation>滞后（天）</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦值</translation>
    </message>
    <message>
        <source>The adjusted figures leave out the effects of the reservoir and of time. A negative cosine means that warming lowers the reading.</source>
        <translation>修正值已扣除库水位和时效的影响。余弦值为负表示升温使测值减小。</translation>
    </message>
    <message>
        <source>Modes of %1</source>
        <translation>%1 的模态</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Period (days)</source>
        <translation>周期（天）</translation>
    </message>
    <message>
        <source>Variance (%)</source>
        <translation>方差占比 (%)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Redundancy (nats)</source>
        <translation>冗余度（奈特）</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>训练 RMSE</translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation>验证 RMSE</translation>
    </message>
    <message>
        <source>The validation error is lowest with the first %1.</source>
        <translation>取前 %1 个时验证误差最小。</translation>
    </message>
    <message>
        <source>Relevance (nats)</source>
        <translation>相关度（奈特）</translation>
    </message>
    <message>
        <source>RReliefF weight</source>
        <translation>RReliefF 权重</translation>
    </message>
    <message>
        <source>The workbook could not be made (%1). Export the table as CSV.</source>
        <translation>无法生成工作簿（%1）。请将表格导出为 CSV。</translation>
    </message>
    <message>
        <source>A table cannot be saved as &quot;%1&quot;. End the name in .csv or .xlsx.</source>
        <translation>表格不能保存为“%1”。文件名请以 .csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>Status on %1</source>
        <translation>%1 的状态</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1, acknowledged</source>
        <translation>%1，已确认</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>What was seen</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Drift of the corrected readings</source>
        <translation>修正测值的漂移</translation>
    </message>
    <message>
        <source>Drift a year</source>
        <translation>年漂移量</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>The intervals allow for autocorrelation. Spikes and sudden steps do not count as drift.</source>
        <translation>区间已考虑自相关。粗差和突变台阶不计为漂移。</translation>
    </message>
    <message>
        <source>Calibrated until</source>
        <translation>率定至</translation>
    </message>
    <message>
        <source>Acknowledged findings</source>
        <translation>已确认的结论</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Masks, replacements and events</source>
        <translation>屏蔽、仪器更换和事件</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>%1 left out, to %2</source>
        <translation>剔除 %1 个，至 %2</translation>
    </message>
    <message>
        <source>Offset %1</source>
        <translation>偏移量 %1</translation>
    </message>
    <message>
        <source>Whole dam</source>
        <translation>全坝</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期值</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Smallest faults found in 90% of trials</source>
        <translation>90% 的试验中能发现的最小异常</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>False alerts a year</source>
        <translation>年误报次数</translation>
    </message>
    <message>
        <source>Step, matched</source>
        <translation>台阶（同误报率）</translation>
    </message>
    <message>
        <source>Step, HST</source>
        <translation>台阶（HST）</translation>
    </message>
    <message>
        <source>Drift, matched</source>
        <translation>漂移（同误报率）</translation>
    </message>
    <message>
        <source>Drift, HST</source>
        <translation>漂移（HST）</translation>
    </message>
    <message>
        <source>A step must be found within 5 readings, and a drift within 180 days. Untouched points raise %1 alerts a year.</source>
        <translation>台阶须在 5 个测值内发现，漂移须在 180 天内发现。未植入异常的测点每年报警 %1 次。</translation>
    </message>
    <message>
        <source>Matched to HST with three readings in a row outside its band, each at the lowest threshold that raises no false alert, the step is %1 and the drift %2 of HST&apos;s.</source>
        <translation>与“HST 连续三个测值超出区间”的判据相比，二者均取不产生误报的最低阈值时，台阶为 HST 的 %1，漂移为其 %2。</translation>
    </message>
    <message>
        <source>The model&apos;s equations could not be solved. Check the readings and the loads for extreme values, or use a stronger penalty.</source>
        <translation>模型方程无法求解。请检查测值和环境量中是否有极端值，或加大惩罚。</translation>
    </message>
    <message>
        <source>The Gaussian process needs at least %1 readings, and has %2. Choose a longer calibration period.</source>
        <translation>高斯过程至少需要 %1 个测值，现只有 %2 个。请选择更长的率定期。</translation>
    </message>
    <message>
        <source>The Gaussian process takes load factors only. Turn off the neighbours and the point&apos;s own past, or choose another regressor.</source>
        <translation>高斯过程只接受环境量因子。请关闭相邻测点和自身历史，或选择其他回归器。</translation>
    </message>
    <message>
        <source>Kernel parameter</source>
        <translation>核参数</translation>
    </message>
    <message>
        <source>Higher values let the response bend more sharply as the factors change.</source>
        <translation>取值越大，响应随因子的变化可以越剧烈。</translation>
    </message>
    <message>
        <source>Penalty on errors</source>
        <translation>误差惩罚</translation>
    </message>
    <message>
        <source>Higher values follow the calibration readings more closely, noise and all.</source>
        <translation>取值越大，越贴近率定期的测值，噪声也不例外。</translation>
    </message>
    <message>
        <source>The points were not all read on the same days. The joint model used %1 readings on %2 days; all the points were read on %3 of them.</source>
        <translation>各测点的观测日期不尽相同。联合模型使用了 %2 天的 %1 个测值，其中 %3 天全部测点均有测值。</translation>
    </message>
    <message>
        <source>Coupling of the points</source>
        <translation>测点耦合度</translation>
    </message>
    <message>
        <source>Higher values make the points of a joint model respond more alike.</source>
        <translation>取值越大，联合模型中各测点的响应越相似。</translation>
    </message>
    <message>
        <source>The last-reading model needs the point&apos;s previous reading as a factor. Switch on the point&apos;s own past in the recipe.</source>
        <translation>前一测值模型需要以测点的前一测值为因子。请在方案中打开自身历史。</translation>
    </message>
    <message>
        <source>Least squares on %1 factors needs at least %2 readings, but has %3. Lengthen the calibration period or use fewer factors.</source>
        <translation>对 %1 个因子作最小二乘至少需要 %2 个测值，现只有 %3 个。请延长率定期或减少因子。</translation>
    </message>
    <message>
        <source>The readings to learn from span %1 days, which is shorter than the network&apos;s window of %2. Lengthen the calibration period or lower net.window.</source>
        <translation>用于学习的测值跨度为 %1 天，短于网络 %2 天的窗口。请延长率定期或减小 net.window。</translation>
    </message>
    <message>
        <source>The network cannot pool %1 days of a window of %2. Lower net.pooling.</source>
        <translation>网络无法在 %2 天的窗口内作 %1 天的池化。请减小 net.pooling。</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐藏单元数</translation>
    </message>
    <message>
        <source>More units can learn more, and take longer.</source>
        <translation>单元越多，学习能力越强，耗时也越长。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of each training step. Too high a rate makes the training diverge.</source>
        <translation>每步训练的步长。过大会使训练发散。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>The most passes over the calibration readings.</source>
        <translation>遍历率定期测值的最大次数。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>早停轮数</translation>
    </message>
    <message>
        <source>Training stops after this many epochs without a lower validation error, and keeps the best one.</source>
        <translation>验证误差连续这么多轮不再降低即停止训练，并保留最优的一轮。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>The readings in each training step.</source>
        <translation>每步训练所用的测值数。</translation>
    </message>
    <message>
        <source>Window in days</source>
        <translation>窗口（天）</translation>
    </message>
    <message>
        <source>The days of factors that one prediction reads, ending on the predicted day.</source>
        <translation>每次预测读取的因子天数，截至被预测的当天。</translation>
    </message>
    <message>
        <source>Convolution filters</source>
        <translation>卷积核数</translation>
    </message>
    <message>
        <source>The number of three-day patterns that the network looks for.</source>
        <translation>网络所寻找的三日模式的数量。</translation>
    </message>
    <message>
        <source>Pooling in days</source>
        <translation>池化（天）</translation>
    </message>
    <message>
        <source>Each pattern keeps its highest value over this many days.</source>
        <translation>每种模式取这么多天内的最大值。</translation>
    </message>
    <message>
        <source>The network&apos;s training diverged in epoch %1. Lower the learning rate (net.rate) from %2.</source>
        <translation>网络训练在第 %1 轮发散。请把学习率 (net.rate) 从 %2 调低。</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Last reading</source>
        <translation>前一测值</translation>
    </message>
    <message>
        <source>LSSVM</source>
        <translation>LSSVM</translation>
    </message>
    <message>
        <source>SVM, fixed</source>
        <translation>SVM（固定参数）</translation>
    </message>
    <message>
        <source>SVR</source>
        <translation>SVR</translation>
    </message>
    <message>
        <source>BPNN</source>
        <translation>BPNN</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>堆叠集成</translation>
    </message>
    <message>
        <source>CNN-BiGRU-AM</source>
        <translation>CNN-BiGRU-AM</translation>
    </message>
    <message>
        <source>GRU</source>
        <translation>GRU</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Gaussian process</source>
        <translation>高斯过程</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>充分</translation>
    </message>
    <message>
        <source>The model has no factor to learn from. Give the recipe load factors, neighbours or the point&apos;s own past.</source>
        <translation>模型没有可供学习的因子。请为方案加入环境量因子、相邻测点或自身历史。</translation>
    </message>
    <message>
        <source>The model needs at least %1 readings of each point to learn from, but has %2. Lengthen the calibration period.</source>
        <translation>模型要求每个测点至少有 %1 个测值用于学习，现只有 %2 个。请延长率定期。</translation>
    </message>
    <message>
        <source>The kernel was fitted on %1 of the %2 days, evenly spread, because its cost grows with the cube of their number.</source>
        <translation>核方法的计算量随天数的立方增长，因此从 %2 天中均匀抽取了 %1 天进行拟合。</translation>
    </message>
    <message>
        <source>XGBoost could not grow the trees: %1</source>
        <translation>XGBoost 未能生成决策树：%1</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>Each tree corrects what the earlier ones leave.</source>
        <translation>每棵树修正前面各树的剩余误差。</translation>
    </message>
    <message>
        <source>Depth of a tree</source>
        <translation>树的深度</translation>
    </message>
    <message>
        <source>Deeper trees let more factors act together.</source>
        <translation>树越深，可共同作用的因子越多。</translation>
    </message>
    <message>
        <source>The share of each tree&apos;s correction that is kept.</source>
        <translation>每棵树的修正量所保留的比例。</translation>
    </message>
    <message>
        <source>A decomposition needs at least %1 days, and the period has %2. Choose a longer period, or a recipe without decomposition.</source>
        <translation>分解至少需要 %1 天，而该时段只有 %2 天。请选择更长的时段，或不含分解的方案。</translation>
    </message>
    <message>
        <source>SMVMD</source>
        <translation>SMVMD</translation>
    </message>
    <message>
        <source>MEMD</source>
        <translation>MEMD</translation>
    </message>
    <message>
        <source>EMD</source>
        <translation>EMD</translation>
    </message>
    <message>
        <source>Sifting was stopped after %1 rounds, so a mode may mix fast and slow movements.</source>
        <translation>筛分在 %1 轮后被终止，模态中可能混有快慢不同的变化。</translation>
    </message>
    <message>
        <source>The centre frequency of mode %1 was still moving after %2 iterations. The mode may be no more than noise.</source>
        <translation>迭代 %2 次后，模态 %1 的中心频率仍未稳定。该模态可能只是噪声。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>测值</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Crack opening</source>
        <translation>裂缝开度</translation>
    </message>
    <message>
        <source>Piezometric level</source>
        <translation>测压管水位</translation>
    </message>
    <message>
        <source>Seepage</source>
        <translation>渗流量</translation>
    </message>
    <message>
        <source>Strain</source>
        <translation>应变</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Other quantity</source>
        <translation>其他监测量</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>radial</source>
        <translation>径向</translation>
    </message>
    <message>
        <source>tangential</source>
        <translation>切向</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>downstream</source>
        <translation>向下游</translation>
    </message>
    <message>
        <source>upstream</source>
        <translation>向上游</translation>
    </message>
    <message>
        <source>towards the left bank</source>
        <translation>向左岸</translation>
    </message>
    <message>
        <source>towards the right bank</source>
        <translation>向右岸</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>opening</source>
        <translation>张开</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Arch dam</source>
        <translation>拱坝</translation>
    </message>
    <message>
        <source>Gravity dam</source>
        <translation>重力坝</translation>
    </message>
    <message>
        <source>The project has no point &quot;%1&quot;. Choose one of: %2.</source>
        <translation>项目中没有测点“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>These groups see different inputs, so there is no overall winner.</source>
        <translation>这些组的输入不同，因此没有总体最优者。</translation>
    </message>
    <message>
        <source>None of the chosen runs was tested on %1. Choose another point or run.</source>
        <translation>所选计算均未在 %1 上测试。请选择其他测点或计算。</translation>
    </message>
    <message>
        <source>The chosen runs have no test reading of %1 in common. Choose runs whose test periods overlap, or train them again on the same readings.</source>
        <translation>所选计算在 %1 上没有共同的测试测值。请选择测试期有重叠的计算，或用相同的测值重新训练。</translation>
    </message>
    <message>
        <source>Scored on %1 test readings, from %2 to %3.</source>
        <translation>按 %2 至 %3 的 %1 个测试测值评价。</translation>
    </message>
    <message>
        <source>Scored on the %1 test readings that all the runs share, from %2 to %3; some runs have more.</source>
        <translation>按各次计算共有的 %1 个测试测值（%2 至 %3）评价；部分计算的测值更多。</translation>
    </message>
    <message>
        <source>Not tested on %1, and so left out: %2.</source>
        <translation>未在 %1 上测试，故未列入：%2。</translation>
    </message>
    <message>
        <source>%1 and %2 have the same RMSE.</source>
        <translation>%1 与 %2 的 RMSE 相同。</translation>
    </message>
    <message>
        <source>%1 has an RMSE %3% below that of %2, on too few readings to tell whether that is chance.</source>
        <translation>%1 的 RMSE 比 %2 低 %3%，但测值太少，无法判断是否出于偶然。</translation>
    </message>
    <message>
        <source>%1 has an RMSE %3% below that of %2, and chance is unlikely to explain it (%4).</source>
        <translation>%1 的 RMSE 比 %2 低 %3%，且不大可能出于偶然（%4）。</translation>
    </message>
    <message>
        <source>%1 has an RMSE %3% below that of %2, but that could be chance (%4).</source>
        <translation>%1 的 RMSE 比 %2 低 %3%，但可能出于偶然（%4）。</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>%1 They see different inputs, so this does not make it the better model.</source>
        <translation>%1二者的输入不同，因此这并不说明它是更好的模型。</translation>
    </message>
    <message>
        <source>The published protocol chooses on the test period, so it needs one. Use the causal protocol.</source>
        <translation>论文规程依据测试期作选择，因此必须有测试期。请使用因果规程。</translation>
    </message>
    <message>
        <source>%1 is left out. %2</source>
        <translation>已略去 %1。%2</translation>
    </message>
    <message>
        <source>No point could be modelled. %1</source>
        <translation>没有可以建模的测点。%1</translation>
    </message>
    <message>
        <source>The training period is shorter than a year, so season, level and drift are hard to tell apart.</source>
        <translation>训练期不足一年，难以区分季节、水位和漂移的影响。</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; has no effect on this regressor.</source>
        <translation>设置“%1”对该回归器不起作用。</translation>
    </message>
    <message>
        <source>The 95% band covers less than 85% of the test readings of %1.</source>
        <translation>95% 区间覆盖的测试测值不足 85% 的测点：%1。</translation>
    </message>
    <message>
        <source>The run has no model of %1. Choose one of: %2.</source>
        <translation>该计算没有 %1 的模型。可选：%2。</translation>
    </message>
    <message>
        <source>A run of the published protocol cannot predict new dates. Train it under the causal protocol.</source>
        <translation>按论文规程得到的计算不能预测新日期。请按因果规程训练。</translation>
    </message>
    <message>
        <source>%1 is left out: it was read on %2 days, and %3 are needed.</source>
        <translation>已略去 %1：它只有 %2 天的测值，而需要 %3 天。</translation>
    </message>
    <message>
        <source>%1 is left out: its readings never change. Check the instrument.</source>
        <translation>已略去 %1：其测值始终不变。请检查仪器。</translation>
    </message>
    <message>
        <source>No point has readings that change and were taken on at least %1 days of this period. Import more readings, or choose a longer period.</source>
        <translation>该时段内没有测值有变化且观测不少于 %1 天的测点。请导入更多测值，或选择更长的时段。</translation>
    </message>
    <message>
        <source>The record is large, so means over %1 days were compared.</source>
        <translation>资料量较大，因此比较的是 %1 天的平均值。</translation>
    </message>
    <message>
        <source>The recipe&apos;s &quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>方案中的“%1”必须是 %2 至 %3 之间的整数。</translation>
    </message>
    <message>
        <source>The recipe&apos;s &quot;%1&quot; must be a number from %2 to %3.</source>
        <translation>方案中的“%1”必须是 %2 至 %3 之间的数。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Its zone</source>
        <translation>同一分区</translation>
    </message>
    <message>
        <source>All points</source>
        <translation>全部测点</translation>
    </message>
    <message>
        <source>mRMR</source>
        <translation>mRMR</translation>
    </message>
    <message>
        <source>ReliefF</source>
        <translation>ReliefF</translation>
    </message>
    <message>
        <source>Prediction from loads</source>
        <translation>由环境量预测</translation>
    </message>
    <message>
        <source>Cross-check from neighbours</source>
        <translation>由相邻测点校核</translation>
    </message>
    <message>
        <source>Forecast from own past</source>
        <translation>由自身历史预报</translation>
    </message>
    <message>
        <source>The recipe has nothing to predict from. Give it load factors, neighbours or the point&apos;s own past.</source>
        <translation>方案没有任何预测依据。请加入环境量因子、相邻测点或自身历史。</translation>
    </message>
    <message>
        <source>%1 fits one point at a time. Switch &quot;joint&quot; off, or choose LSSVM.</source>
        <translation>%1 每次只能拟合一个测点。请关闭“joint”，或选择 LSSVM。</translation>
    </message>
    <message>
        <source>Decomposition</source>
        <translation>分解方法</translation>
    </message>
    <message>
        <source>Most modes</source>
        <translation>最大模态数</translation>
    </message>
    <message>
        <source>Load factors</source>
        <translation>环境量因子</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>因子筛选</translation>
    </message>
    <message>
        <source>Factors kept for mode %1</source>
        <translation>模态 %1 保留的因子</translation>
    </message>
    <message>
        <source>Regressor</source>
        <translation>回归器</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>寻优算法</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>The recipe&apos;s field &quot;%1&quot; cannot be %2. &quot;plumbline-cli recipes m0&quot; prints an example.</source>
        <translation>方案的字段“%1”不能取 %2。“plumbline-cli recipes m0”可输出示例。</translation>
    </message>
    <message>
        <source>The recipe is not valid JSON: %1</source>
        <translation>方案不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>A recipe is one JSON object. &quot;plumbline-cli recipes m0&quot; prints an example.</source>
        <translation>方案应是一个 JSON 对象。“plumbline-cli recipes m0”可输出示例。</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>因果规程</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>论文规程</translation>
    </message>
    <message>
        <source>The published protocol sees the test period, so its scores flatter the model.</source>
        <translation>论文规程用到了测试期的信息，因此其指标偏于乐观。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The recipe keeps the factor &quot;%1&quot;, which this model does not have. Choose among: %2.</source>
        <translation>方案保留了因子“%1”，但该模型没有此因子。可选：%2。</translation>
    </message>
    <message>
        <source>Screening factors</source>
        <translation>正在筛选因子</translation>
    </message>
    <message>
        <source>%1 cannot be modelled from %2 to %3, because values of %4 are missing on or before its reading days. Import them, choose other periods, or use a recipe that does without them.</source>
        <translation>无法在 %2 至 %3 对 %1 建模，因为其观测日当天或此前缺少 %4 的数值。请导入这些数值、另选时段，或使用不需要它们的方案。</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评价</translation>
    </message>
    <message>
        <source>Left out for lack of %1: %2 readings of a point, %3 of them in the test.</source>
        <translation>因缺少 %1 而略去：每个测点 %2 个测值，其中测试期 %3 个。</translation>
    </message>
    <message>
        <source>Decomposing</source>
        <translation>正在分解</translation>
    </message>
    <message>
        <source>This recipe needs the reservoir level, and the project has none from %1 to %2. Import it, naming its column as the level.</source>
        <translation>该方案需要库水位，而项目在 %1 至 %2 没有库水位。请导入，并将其所在列指定为库水位。</translation>
    </message>
    <message>
        <source>The dam&apos;s base, at %1 m, lies above the highest reservoir level, %2 m. Correct the base level.</source>
        <translation>坝基高程 %1 m 高于最高库水位 %2 m。请更正坝基高程。</translation>
    </message>
    <message>
        <source>The air temperature is missing for much of the calibration period, so the seasons stand in for it.</source>
        <translation>率定期内大部分时间缺少气温，因此以周期项代替。</translation>
    </message>
    <message>
        <source>The model&apos;s predictions are not finite numbers. Look for wild values in the readings and loads, or choose another regressor.</source>
        <translation>模型的预测值不是有限数。请检查测值和环境量中是否有异常值，或选择其他回归器。</translation>
    </message>
    <message>
        <source>Not used as neighbours, for lack of readings in the calibration period: %1.</source>
        <translation>因率定期测值不足而未用作相邻测点：%1。</translation>
    </message>
    <message>
        <source>%1 has no neighbour: no other point of its quantity and direction was read with it. Choose a recipe with load factors.</source>
        <translation>%1 没有相邻测点：没有监测量和方向相同的其他测点与其同期观测。请选择含环境量因子的方案。</translation>
    </message>
    <message>
        <source>%1 has no neighbour, so it is modelled without any.</source>
        <translation>%1 没有相邻测点，因此建模时未使用。</translation>
    </message>
    <message>
        <source>%1 has no neighbour in its zone, so all other points of its kind serve instead.</source>
        <translation>%1 所在分区内没有相邻测点，因此改用同类的其他全部测点。</translation>
    </message>
    <message>
        <source>The test period starts on %1 but ends on %2. Swap the dates.</source>
        <translation>测试期始于 %1，却止于 %2。请对调日期。</translation>
    </message>
    <message>
        <source>Calibration starts on %1, after the test date %2. Start it earlier.</source>
        <translation>率定期始于 %1，晚于测试日期 %2。请提前。</translation>
    </message>
    <message>
        <source>No point is chosen. Choose at least one to model.</source>
        <translation>未选择测点。请至少选择一个。</translation>
    </message>
    <message>
        <source>The chosen points have no readings in the chosen period. Choose other points or dates.</source>
        <translation>所选测点在所选时段内没有测值。请另选测点或日期。</translation>
    </message>
    <message>
        <source>There are too few readings to calibrate on: %1 before %2, where a model needs %3. Import a longer record, or choose a later date.</source>
        <translation>用于率定的测值太少：%2 之前只有 %1 个，而模型需要 %3 个。请导入更长的资料，或选择更晚的日期。</translation>
    </message>
    <message>
        <source>There are no readings to test on from %1: the last is of %2. Start the test earlier.</source>
        <translation>自 %1 起没有可供测试的测值：最后一个测值在 %2。请提前测试期。</translation>
    </message>
    <message>
        <source>%1 has too few readings from %2 to %3: %4, where a model needs %5. Model it on its own, or choose other periods.</source>
        <translation>%1 在 %2 至 %3 的测值太少：只有 %4 个，而模型需要 %5 个。请对其单独建模，或另选时段。</translation>
    </message>
    <message>
        <source>%1 is constant at %2 throughout the training period, so there is nothing to model. Check the instrument, or choose another point.</source>
        <translation>%1 在整个训练期内恒为 %2，无法建模。请检查仪器，或选择其他测点。</translation>
    </message>
    <message>
        <source>The training period of %1 spans %2 days, no more than the model&apos;s window of %3. Shorten the window, or import a longer record.</source>
        <translation>%1 的训练期只有 %2 天，不长于模型 %3 天的窗口。请缩短窗口，或导入更长的资料。</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>正在寻优</translation>
    </message>
    <message>
        <source>Each pair was compared on at most %1 evenly spread days.</source>
        <translation>每对测点最多比较均匀抽取的 %1 天。</translation>
    </message>
    <message>
        <source>MIC</source>
        <translation>MIC</translation>
    </message>
    <message>
        <source>Pearson&apos;s r</source>
        <translation>皮尔逊 r</translation>
    </message>
    <message>
        <source>DTW distance</source>
        <translation>DTW 距离</translation>
    </message>
    <message>
        <source>Comparing the points</source>
        <translation>正在比较测点</translation>
    </message>
    <message>
        <source>Pairs that share too little of the period have no value.</source>
        <translation>共同时段过短的测点对没有数值。</translation>
    </message>
    <message>
        <source>Finding the lags</source>
        <translation>正在求滞后时间</translation>
    </message>
    <message>
        <source>The match is best at %1 days, the longest lag tried, for: %2.</source>
        <translation>以下测点在所试的最长滞后 %1 天处匹配最好：%2。</translation>
    </message>
    <message>
        <source>A temperature lag needs the air temperature, and the project has none. Import it, naming its column as the air.</source>
        <translation>求温度滞后需要气温，而项目中没有。请导入，并将其所在列指定为气温。</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>余项</translation>
    </message>
    <message>
        <source>%1 has no readings that change, so it has no modes. Choose another point.</source>
        <translation>%1 的测值没有变化，因此没有模态。请选择其他测点。</translation>
    </message>
    <message>
        <source>%1 is read about every %2 days, so periods under %3 days come from filling between its readings.</source>
        <translation>%1 约每 %2 天观测一次，因此短于 %3 天的周期来自测值之间的插补。</translation>
    </message>
    <message>
        <source>Moved by hand: %1.</source>
        <translation>手动调整：%1。</translation>
    </message>
    <message>
        <source>%1 zones cannot be made of the %2 points that cover the common period. Choose a number from 1 to %2.</source>
        <translation>覆盖共同时段的 %2 个测点不能分成 %1 个分区。请在 1 至 %2 之间选择。</translation>
    </message>
    <message>
        <source>%1 cannot be moved to zone %2. Choose a point that has a zone, and a zone from 1 to %3.</source>
        <translation>不能将 %1 移到分区 %2。请选择已有分区的测点，以及 1 至 %3 之间的分区。</translation>
    </message>
    <message>
        <source>Finding the zones</source>
        <translation>正在分区</translation>
    </message>
    <message>
        <source>%1 is left out: it covers only %2 days of the common period.</source>
        <translation>已略去 %1：它只覆盖共同时段中的 %2 天。</translation>
    </message>
    <message>
        <source>%1 covers only %2 days of the common period, and joins the zone nearest on those.</source>
        <translation>%1 只覆盖共同时段中的 %2 天，按这些天归入最接近的分区。</translation>
    </message>
    <message>
        <source>Raw values</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Mean removed</source>
        <translation>去均值</translation>
    </message>
    <message>
        <source>Z-scores</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Its latest readings could not be checked against an earlier model.</source>
        <translation>其最近的测值无法用更早的模型检查。</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>已将其略去。</translation>
    </message>
    <message>
        <source>A run of the published protocol has seen its test readings, so it cannot be adopted. Train it under the causal protocol.</source>
        <translation>按论文规程得到的计算用到了测试测值，因此不能采用。请按因果规程训练。</translation>
    </message>
    <message>
        <source>The recipe &quot;%1&quot; reads neighbours or the point&apos;s own past, so it would follow a movement instead of showing it. Adopt a recipe that reads the loads alone.</source>
        <translation>方案“%1”使用了相邻测点或自身历史，会跟随变形而不是揭示变形。请采用只使用环境量的方案。</translation>
    </message>
    <message>
        <source>Fitting and checking</source>
        <translation>正在拟合和检查</translation>
    </message>
    <message>
        <source>No point can be adopted.</source>
        <translation>没有可以采用的测点。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Sensor replacement</source>
        <translation>仪器更换</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>%1 has no reading from %2 to %3. Choose another period.</source>
        <translation>%1 在 %2 至 %3 没有测值。请另选时段。</translation>
    </message>
    <message>
        <source>The replacement needs an offset. Enter it, or have it estimated.</source>
        <translation>仪器更换需要偏移量。请输入，或由程序估算。</translation>
    </message>
    <message>
        <source>The event has no text. Say what happened.</source>
        <translation>事件没有内容。请说明发生了什么。</translation>
    </message>
    <message>
        <source>The offset cannot be estimated: %1 needs readings, with their loads, both before %2 and from that day on. Enter the offset yourself.</source>
        <translation>无法估算偏移量：%1 在 %2 之前和之后都需要有测值及相应的环境量。请自行输入偏移量。</translation>
    </message>
    <message>
        <source>Its record is too short to hold out more than 180 days of readings.</source>
        <translation>其资料太短，无法留出 180 天以上的测值。</translation>
    </message>
    <message>
        <source>Planting faults</source>
        <translation>正在植入异常</translation>
    </message>
    <message>
        <source>The project has no points. Import readings first.</source>
        <translation>项目中没有测点。请先导入测值。</translation>
    </message>
    <message>
        <source>It has no reading.</source>
        <translation>没有测值。</translation>
    </message>
    <message>
        <source>It has not been read for %1 days, since %2.</source>
        <translation>自 %2 起已有 %1 天未观测。</translation>
    </message>
    <message>
        <source>There is no reading yet after those that the model was calibrated on.</source>
        <translation>模型率定期之后尚无测值。</translation>
    </message>
    <message>
        <source>The reading of %1 is %2 from the model, outside the band of ±%3.</source>
        <translation>%1 的测值偏离模型 %2，超出 ±%3 的区间。</translation>
    </message>
    <message>
        <source>The reading of %1 is %2 from the model, inside the band of ±%3.</source>
        <translation>%1 的测值偏离模型 %2，在 ±%3 的区间内。</translation>
    </message>
    <message>
        <source>Acknowledged on %1.</source>
        <translation>已于 %1 确认。</translation>
    </message>
    <message>
        <source>Acknowledged on %1: %2</source>
        <translation>已于 %1 确认：%2</translation>
    </message>
    <message>
        <source>Readings or loads that the models of %1 were calibrated on have since been edited. Adopt them again.</source>
        <translation>%1 的模型率定所用的测值或环境量此后被修改过。请重新采用。</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单点</translation>
    </message>
    <message>
        <source>With its neighbours</source>
        <translation>与相邻测点同步</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No neighbour reports, so it is not known whether it moved alone.</source>
        <translation>没有相邻测点的测值，无法判断是否只有该点变化。</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>缺测</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>Unmodelled</source>
        <translation>未建模</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>粗差</translation>
    </message>
    <message>
        <source>The lower limit, %1, must lie below the upper one, %2.</source>
        <translation>下限 %1 必须小于上限 %2。</translation>
    </message>
    <message>
        <source>Choose a date from a month after the first reading of %1 to 30 years after its last.</source>
        <translation>请选择 %1 首个测值一个月之后、最后一个测值 30 年之内的日期。</translation>
    </message>
    <message>
        <source>The model lacks the loads that lead up to that day.</source>
        <translation>模型缺少该日之前的环境量。</translation>
    </message>
    <message>
        <source>The gravity-dam paper&apos;s back-propagation baseline</source>
        <translation>重力坝论文的 BP 神经网络基准模型</translation>
    </message>
    <message>
        <source>Least squares on level, season and time: standard practice</source>
        <translation>对水位、周期项和时间作最小二乘：常规做法</translation>
    </message>
    <message>
        <source>HST with the filtered air temperature</source>
        <translation>HST 加滤波气温</translation>
    </message>
    <message>
        <source>Least squares on level, 180 days of air temperature and time</source>
        <translation>对水位、180 天气温和时间作最小二乘</translation>
    </message>
    <message>
        <source>Least squares on level, 30 days of air temperature and time</source>
        <translation>对水位、30 天气温和时间作最小二乘</translation>
    </message>
    <message>
        <source>The point&apos;s previous reading</source>
        <translation>测点的前一测值</translation>
    </message>
    <message>
        <source>The arch-dam paper&apos;s model: zones, SMVMD, mRMR and CNN-BiGRU-AM</source>
        <translation>拱坝论文的模型：分区、SMVMD、mRMR 和 CNN-BiGRU-AM</translation>
    </message>
    <message>
        <source>M0 without zones: every other point is a neighbour</source>
        <translation>不分区的 M0：其他测点均为相邻测点</translation>
    </message>
    <message>
        <source>Support vector regression on the loads and every other point</source>
        <translation>对环境量和其他全部测点作支持向量回归</translation>
    </message>
    <message>
        <source>XGBoost on the loads alone</source>
        <translation>仅用环境量的 XGBoost</translation>
    </message>
    <message>
        <source>XGBoost on the loads and the zone&apos;s other points</source>
        <translation>使用环境量和同区测点的 XGBoost</translation>
    </message>
    <message>
        <source>A stacking ensemble on the loads alone</source>
        <translation>仅用环境量的堆叠集成</translation>
    </message>
    <message>
        <source>A stacking ensemble on the loads and the zone&apos;s other points</source>
        <translation>使用环境量和同区测点的堆叠集成</translation>
    </message>
    <message>
        <source>EMD-LSTM on the loads alone</source>
        <translation>仅用环境量的 EMD-LSTM</translation>
    </message>
    <message>
        <source>EMD-LSTM on the loads and the zone&apos;s other points</source>
        <translation>使用环境量和同区测点的 EMD-LSTM</translation>
    </message>
    <message>
        <source>M0 without neighbours, so with SVMD</source>
        <translation>不用相邻测点的 M0，即采用 SVMD</translation>
    </message>
    <message>
        <source>M0 without decomposition</source>
        <translation>不作分解的 M0</translation>
    </message>
    <message>
        <source>M0 with MEMD in place of SMVMD</source>
        <translation>以 MEMD 代替 SMVMD 的 M0</translation>
    </message>
    <message>
        <source>M0 without load factors or screening</source>
        <translation>不用环境量因子和筛选的 M0</translation>
    </message>
    <message>
        <source>SVMD and CNN-BiGRU-AM on each mode&apos;s own past</source>
        <translation>基于各模态自身历史的 SVMD 和 CNN-BiGRU-AM</translation>
    </message>
    <message>
        <source>M0 without screening</source>
        <translation>不作筛选的 M0</translation>
    </message>
    <message>
        <source>M0 with a plain GRU</source>
        <translation>使用普通 GRU 的 M0</translation>
    </message>
    <message>
        <source>CNN-BiGRU-AM on the loads alone</source>
        <translation>仅用环境量的 CNN-BiGRU-AM</translation>
    </message>
    <message>
        <source>The gravity-dam paper&apos;s model: one swarm-tuned LSSVM for several points</source>
        <translation>重力坝论文的模型：多测点共用一个粒子群寻优的 LSSVM</translation>
    </message>
    <message>
        <source>Least squares on the zone&apos;s other points</source>
        <translation>对同区其他测点作最小二乘</translation>
    </message>
    <message>
        <source>Temperature lag, ReliefF and a swarm-tuned LSSVM for each point</source>
        <translation>温度滞后、ReliefF 及各测点单独的粒子群寻优 LSSVM</translation>
    </message>
    <message>
        <source>A structured Gaussian process on the loads, with nothing to tune</source>
        <translation>基于环境量的结构化高斯过程，无需调参</translation>
    </message>
    <message>
        <source>The gravity-dam paper&apos;s support vector baseline</source>
        <translation>重力坝论文的支持向量机基准模型</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>January</source>
        <translation>一月</translation>
    </message>
    <message>
        <source>December</source>
        <translation>十二月</translation>
    </message>
    <message>
        <source>A figure&apos;s width and height must lie between %1 and %2 mm.</source>
        <translation>图形的宽度和高度须在 %1 至 %2 mm 之间。</translation>
    </message>
    <message>
        <source>The resolution must lie between %1 and %2 dpi.</source>
        <translation>分辨率须在 %1 至 %2 dpi 之间。</translation>
    </message>
    <message>
        <source>The picture would have over 100 million pixels. Lower its size or resolution.</source>
        <translation>图片将超过 1 亿像素。请减小尺寸或分辨率。</translation>
    </message>
    <message>
        <source>Cannot tell the format of &quot;%1&quot;. End its name with .pdf, .svg or .png.</source>
        <translation>无法判断“%1”的格式。文件名请以 .pdf、.svg 或 .png 结尾。</translation>
    </message>
    <message>
        <source>Dam map, by zone</source>
        <translation>测点分区图</translation>
    </message>
    <message>
        <source>Elbow curve of the zones</source>
        <translation>分区的肘部曲线</translation>
    </message>
    <message>
        <source>Process lines, by zone</source>
        <translation>各分区的过程线</translation>
    </message>
    <message>
        <source>MIC between the points</source>
        <translation>测点间的 MIC</translation>
    </message>
    <message>
        <source>Pearson&apos;s r between the points</source>
        <translation>测点间的皮尔逊 r</translation>
    </message>
    <message>
        <source>DTW distances between the points</source>
        <translation>测点间的 DTW 距离</translation>
    </message>
    <message>
        <source>A point&apos;s modes</source>
        <translation>测点的模态</translation>
    </message>
    <message>
        <source>The modes of a point and its neighbours</source>
        <translation>测点及其相邻测点的模态</translation>
    </message>
    <message>
        <source>Spectra of a point&apos;s modes</source>
        <translation>测点各模态的频谱</translation>
    </message>
    <message>
        <source>Temperature lag</source>
        <translation>温度滞后</translation>
    </message>
    <message>
        <source>Dam map, by temperature lag</source>
        <translation>温度滞后分布图</translation>
    </message>
    <message>
        <source>Shares of importance</source>
        <translation>重要性占比</translation>
    </message>
    <message>
        <source>Dam map, by hydrostatic importance</source>
        <translation>水压因子重要性分布图</translation>
    </message>
    <message>
        <source>Dam map, by thermal importance</source>
        <translation>温度因子重要性分布图</translation>
    </message>
    <message>
        <source>Dam map, by ageing importance</source>
        <translation>时效因子重要性分布图</translation>
    </message>
    <message>
        <source>Ranking of the factors</source>
        <translation>因子排序</translation>
    </message>
    <message>
        <source>Error against the number of factors</source>
        <translation>误差与因子数的关系</translation>
    </message>
    <message>
        <source>Measured and predicted, with the band</source>
        <translation>实测值、预测值及区间</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测值与实测值散点图</translation>
    </message>
    <message>
        <source>Each mode&apos;s fit, and their sum</source>
        <translation>各模态的拟合及其叠加</translation>
    </message>
    <message>
        <source>Tuner and loss curves</source>
        <translation>寻优曲线和损失曲线</translation>
    </message>
    <message>
        <source>Attention weights</source>
        <translation>注意力权重</translation>
    </message>
    <message>
        <source>Process lines and residuals of several runs</source>
        <translation>多次计算的过程线和残差</translation>
    </message>
    <message>
        <source>Box plots of the residuals</source>
        <translation>残差箱线图</translation>
    </message>
    <message>
        <source>Taylor diagram</source>
        <translation>泰勒图</translation>
    </message>
    <message>
        <source>Diebold-Mariano matrix</source>
        <translation>Diebold-Mariano 矩阵</translation>
    </message>
    <message>
        <source>RMSE, MAE and R² of several runs</source>
        <translation>多次计算的 RMSE、MAE 和 R²</translation>
    </message>
    <message>
        <source>Dam map, by test error</source>
        <translation>测试误差分布图</translation>
    </message>
    <message>
        <source>Readings against the reservoir level</source>
        <translation>测值与库水位相关图</translation>
    </message>
    <message>
        <source>Profile along a plumb line</source>
        <translation>沿垂线的挠度分布</translation>
    </message>
    <message>
        <source>Profile along the crest</source>
        <translation>沿坝顶的分布</translation>
    </message>
    <message>
        <source>Autocorrelation of the residuals</source>
        <translation>残差自相关图</translation>
    </message>
    <message>
        <source>Normal plot of the residuals</source>
        <translation>残差正态概率图</translation>
    </message>
    <message>
        <source>Autocorrelation and normal plot</source>
        <translation>自相关图和正态概率图</translation>
    </message>
    <message>
        <source>Dam map, by status</source>
        <translation>测点状态图</translation>
    </message>
    <message>
        <source>New readings against the adopted model</source>
        <translation>新测值与监控模型的对比</translation>
    </message>
    <message>
        <source>Hydrostatic, thermal and irreversible parts</source>
        <translation>水压、温度和时效分量</translation>
    </message>
    <message>
        <source>Corrected readings and their drift</source>
        <translation>修正测值及其漂移</translation>
    </message>
    <message>
        <source>Smallest step and drift that are found</source>
        <translation>可发现的最小台阶和漂移</translation>
    </message>
    <message>
        <source>Raw readings, masks and replacements</source>
        <translation>原始测值、屏蔽和仪器更换</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>%1, measured and predicted in the test period</source>
        <translation>%1 测试期的实测值与预测值</translation>
    </message>
    <message>
        <source>Test residuals at %1</source>
        <translation>%1 的测试残差</translation>
    </message>
    <message>
        <source>A test of differences needs two runs of %1 that share at least %2 test readings. Choose more runs, or lengthen their test period.</source>
        <translation>差异检验需要 %1 的两次计算至少有 %2 个共同的测试测值。请多选几次计算，或延长其测试期。</translation>
    </message>
    <message>
        <source>Diebold-Mariano statistic</source>
        <translation>Diebold-Mariano 统计量</translation>
    </message>
    <message>
        <source>%1*</source>
        <translation>%1*</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>Are the differences at %1 real?</source>
        <translation>%1 的差异是否显著？</translation>
    </message>
    <message>
        <source>Positive where the row&apos;s run has the smaller errors. A star marks p &lt; 0.05, and brackets mark runs that see different inputs.</source>
        <translation>正值表示该行计算的误差更小。星号表示 p &lt; 0.05，括号表示两次计算的输入不同。</translation>
    </message>
    <message>
        <source>Test error of %1</source>
        <translation>%1 的测试误差</translation>
    </message>
    <message>
        <source>Chainage</source>
        <translation>桩号</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高程</translation>
    </message>
    <message>
        <source>Reservoir %1 m on %2</source>
        <translation>%2 库水位 %1 m</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Points below the valley have no position yet.</source>
        <translation>河谷下方的测点尚无位置信息。</translation>
    </message>
    <message>
        <source>Schematic: these points have no positions.</source>
        <translation>示意图：这些测点没有位置信息。</translation>
    </message>
    <message>
        <source>Seen from downstream. The outline is inferred from the points.</source>
        <translation>下游立视。轮廓由测点位置推定。</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Measuring points</source>
        <translation>测点布置</translation>
    </message>
    <message>
        <source>Measuring points: %1</source>
        <translation>测点布置：%1</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>%1: %2 d, at %3</source>
        <translation>%1：%2 天，余弦值 %3</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>最佳匹配</translation>
    </message>
    <message>
        <source>Lag behind the air temperature (days)</source>
        <translation>滞后于气温的时间（天）</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>原始测值</translation>
    </message>
    <message>
        <source>Without reservoir and time</source>
        <translation>扣除库水位和时效</translation>
    </message>
    <message>
        <source>Temperature lag of %1</source>
        <translation>%1 的温度滞后</translation>
    </message>
    <message>
        <source>Readings from %1 to %2. HTHT is cut at the lag as read.</source>
        <translation>测值时段为 %1 至 %2。HTHT 按原始测值的滞后截断。</translation>
    </message>
    <message>
        <source>A peak lies at the edge, so the true lag may be longer.</source>
        <translation>峰值位于边界，真实滞后可能更长。</translation>
    </message>
    <message>
        <source>Temperature lag, without reservoir and time</source>
        <translation>温度滞后（已扣除库水位和时效）</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>占比 (%)</translation>
    </message>
    <message>
        <source>Shares of the positive RReliefF weights of each point&apos;s HTAT factors, not of its movement.</source>
        <translation>为各测点 HTAT 因子的 RReliefF 正权重的占比，并非其变形量的占比。</translation>
    </message>
    <message>
        <source>Share of importance: %1</source>
        <translation>重要性占比：%1</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>%1 的频谱</translation>
    </message>
    <message>
        <source>%1 modes of %2</source>
        <translation>%2 的 %1 模态</translation>
    </message>
    <message>
        <source>%1 of %2 and its neighbours</source>
        <translation>%2 及其相邻测点的%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>The %1 best correlated of %2 neighbours are shown.</source>
        <translation>显示 %2 个相邻测点中相关性最高的 %1 个。</translation>
    </message>
    <message>
        <source>%1 modes of %2 and, in grey, its neighbours</source>
        <translation>%2 及其相邻测点（灰色）的 %1 模态</translation>
    </message>
    <message>
        <source>Test RMSE %1 on %2 readings. Warning: the 95% band covers only %3% of them.</source>
        <translation>%2 个测值的测试 RMSE 为 %1。警告：95% 区间只覆盖了其中的 %3%。</translation>
    </message>
    <message>
        <source>Test RMSE %1 on %2 readings. The 95% band covers %3% of them.</source>
        <translation>%2 个测值的测试 RMSE 为 %1。95% 区间覆盖了其中的 %3%。</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>%1, measured and predicted by %2</source>
        <translation>%1 的实测值与 %2 的预测值</translation>
    </message>
    <message>
        <source>%1 models the series whole. Train a recipe with a decomposition, such as m0, to see its modes.</source>
        <translation>%1 对整个序列建模。训练含分解的方案（如 m0）即可查看模态。</translation>
    </message>
    <message>
        <source>The modes of %1 and their fit by %2</source>
        <translation>%1 的各模态及 %2 的拟合</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>%1 has no prediction in the period shown. Widen the period.</source>
        <translation>%1 在显示的时段内没有预测值。请放宽时段。</translation>
    </message>
    <message>
        <source>Perfect prediction</source>
        <translation>理想预测</translation>
    </message>
    <message>
        <source>%1, predicted by %2 against measured</source>
        <translation>%1：%2 的预测值与实测值</translation>
    </message>
    <message>
        <source>Calibration from %1</source>
        <translation>率定期起 %1</translation>
    </message>
    <message>
        <source>Test from %1</source>
        <translation>测试期起 %1</translation>
    </message>
    <message>
        <source>Test to %1</source>
        <translation>测试期止 %1</translation>
    </message>
    <message>
        <source>Periods of the next run</source>
        <translation>下次计算的时段</translation>
    </message>
    <message>
        <source>Drag the three lines, for instance to leave out the first filling. The last fifth of calibration serves for validation.</source>
        <translation>可拖动三条竖线，例如排除首次蓄水期。率定期的最后五分之一用于验证。</translation>
    </message>
    <message>
        <source>Positive sense: %1.</source>
        <translation>正方向：%1。</translation>
    </message>
    <message>
        <source>%1 has no readings. Import some, or remove its masks.</source>
        <translation>%1 没有测值。请导入，或解除屏蔽。</translation>
    </message>
    <message>
        <source>Process line of %1</source>
        <translation>%1 过程线</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>气温</translation>
    </message>
    <message>
        <source>%1 held-out readings, from %2 to %3.</source>
        <translation>%2 至 %3 留出的 %1 个测值。</translation>
    </message>
    <message>
        <source>%1 has fewer than 8 held-out readings, too few to check. Train with a longer test period.</source>
        <translation>%1 留出的测值少于 8 个，不足以检验。请用更长的测试期训练。</translation>
    </message>
    <message>
        <source>Autocorrelation</source>
        <translation>自相关系数</translation>
    </message>
    <message>
        <source>95% range of independent noise</source>
        <translation>独立噪声的 95% 范围</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>正态分布</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Normal score</source>
        <translation>正态分位数</translation>
    </message>
    <message>
        <source>Autocorrelation of the residuals of %1, %2</source>
        <translation>%1 的残差自相关图，%2</translation>
    </message>
    <message>
        <source>Normal plot of the residuals of %1, %2</source>
        <translation>%1 的残差正态概率图，%2</translation>
    </message>
    <message>
        <source>Autocorrelation and normal plot of the residuals of %1, %2</source>
        <translation>%1 的残差自相关图和正态概率图，%2</translation>
    </message>
    <message>
        <source>No run of %1 screened its factors. Train one that does, such as pso-lssvm.</source>
        <translation>%1 的各次计算均未筛选因子。请训练含筛选的方案，如 pso-lssvm。</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>冗余度</translation>
    </message>
    <message>
        <source>Number of factors</source>
        <translation>因子数</translation>
    </message>
    <message>
        <source>Factors of %1 in order of rank, %2</source>
        <translation>%1 的因子排序，%2</translation>
    </message>
    <message>
        <source>Error of %1 against the number of factors, %2</source>
        <translation>%1 的误差与因子数的关系，%2</translation>
    </message>
    <message>
        <source>This run&apos;s factors were kept by hand, so it has no count curve. Choose another run.</source>
        <translation>本次计算的因子为手动保留，因此没有因子数曲线。请选择其他计算。</translation>
    </message>
    <message>
        <source>No run predicts %1. Train a model of it first.</source>
        <translation>没有预测 %1 的计算。请先为其训练模型。</translation>
    </message>
    <message>
        <source>No chosen run predicts %1. Choose another point or run.</source>
        <translation>所选计算均不预测 %1。请选择其他测点或计算。</translation>
    </message>
    <message>
        <source>Whole diagram</source>
        <translation>全图</translation>
    </message>
    <message>
        <source>The box, enlarged</source>
        <translation>方框内放大</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Deviation of the readings</source>
        <translation>测值的标准差</translation>
    </message>
    <message>
        <source>Centred RMSE</source>
        <translation>中心化 RMSE</translation>
    </message>
    <message>
        <source>The test readings of %1 do not vary, so they have no Taylor diagram. Choose another point.</source>
        <translation>%1 的测试测值没有变化，无法绘制泰勒图。请选择其他测点。</translation>
    </message>
    <message>
        <source>Taylor diagram of %1</source>
        <translation>%1 的泰勒图</translation>
    </message>
    <message>
        <source>Nearer to the readings is better. The diagram does not show bias.</source>
        <translation>越靠近实测点越好。泰勒图不反映系统偏差。</translation>
    </message>
    <message>
        <source>Held-out RMSE</source>
        <translation>留出期均方根误差</translation>
    </message>
    <message>
        <source>Generation of the tuner</source>
        <translation>寻优代数</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>训练轮次</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Held-out loss</source>
        <translation>留出集损失</translation>
    </message>
    <message>
        <source>Convergence of %1 at %2</source>
        <translation>%1 在 %2 的收敛过程</translation>
    </message>
    <message>
        <source>%1 is fitted in one step, so it has no curve. Tuners and networks have one.</source>
        <translation>%1 一步即完成拟合，没有曲线。寻优算法和神经网络才有。</translation>
    </message>
    <message>
        <source>Days from the predicted day</source>
        <translation>距预测日的天数</translation>
    </message>
    <message>
        <source>Mean attention weight</source>
        <translation>平均注意力权重</translation>
    </message>
    <message>
        <source>%1 has no attention layer. Train a recipe with CNN-BiGRU-AM, such as m0, to see its weights.</source>
        <translation>%1 没有注意力层。训练含 CNN-BiGRU-AM 的方案（如 m0）即可查看权重。</translation>
    </message>
    <message>
        <source>Attention of %1 at %2</source>
        <translation>%1 在 %2 的注意力</translation>
    </message>
    <message>
        <source>the adopted model</source>
        <translation>监控模型</translation>
    </message>
    <message>
        <source>The predictions of %1 are not split by cause. Use the recommended recipe, or a linear one that reads the loads alone.</source>
        <translation>%1 的预测值未按成因分离。请使用推荐方案，或只使用环境量的线性方案。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>率定期</translation>
    </message>
    <message>
        <source>%1 against the model calibrated until %2</source>
        <translation>%1 与率定至 %2 的模型的对比</translation>
    </message>
    <message>
        <source>The parts of %1, by %2</source>
        <translation>%1 的各分量（%2）</translation>
    </message>
    <message>
        <source>Corrected reading</source>
        <translation>修正测值</translation>
    </message>
    <message>
        <source>Irreversible part</source>
        <translation>时效分量</translation>
    </message>
    <message>
        <source>There are too few readings to estimate a drift.</source>
        <translation>测值太少，无法估计漂移。</translation>
    </message>
    <message>
        <source>Recent drift</source>
        <translation>近期漂移</translation>
    </message>
    <message>
        <source>Drift from %1 to %2: %3 a year, with a 95% interval from %4 to %5.</source>
        <translation>%1 至 %2 的漂移：每年 %3，95% 区间为 %4 至 %5。</translation>
    </message>
    <message>
        <source>%1 without its reversible parts, by %2</source>
        <translation>%1 扣除可逆分量后的测值（%2）</translation>
    </message>
    <message>
        <source>No point of this kind could be tried. Choose another point.</source>
        <translation>此类测点均无法试验。请选择其他测点。</translation>
    </message>
    <message>
        <source>HST, three in a row</source>
        <translation>HST，连续三次</translation>
    </message>
    <message>
        <source>At the same false alerts</source>
        <translation>误报率相同时</translation>
    </message>
    <message>
        <source>As watched</source>
        <translation>按现行监控</translation>
    </message>
    <message>
        <source>Smallest step found within 5 readings, and drift within 180 days</source>
        <translation>5 个测值内可发现的最小台阶及 180 天内可发现的最小漂移</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>导入值</translation>
    </message>
    <message>
        <source>As analysed</source>
        <translation>分析值</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议项</translation>
    </message>
    <message>
        <source>Readings of %1 and their corrections</source>
        <translation>%1 的测值及其修正</translation>
    </message>
    <message>
        <source>%1 has no readings in this period. Choose a longer one.</source>
        <translation>%1 在该时段内没有测值。请选择更长的时段。</translation>
    </message>
    <message>
        <source>%1, level %2 m</source>
        <translation>%1，水位 %2 m</translation>
    </message>
    <message>
        <source>None of these points was read on %1. Choose another date.</source>
        <translation>这些测点在 %1 均无测值。请另选日期。</translation>
    </message>
    <message>
        <source>The project has no reservoir level. Import it to see this figure.</source>
        <translation>项目中没有库水位。导入后即可查看此图。</translation>
    </message>
    <message>
        <source>%1 against the reservoir level, %2 to %3</source>
        <translation>%1 与库水位相关图，%2 至 %3</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>%1 is not on a plumb line. That takes two points of one section, each with a chainage and an elevation.</source>
        <translation>%1 不在垂线上。垂线需要同一坝段的两个测点，且均有桩号和高程。</translation>
    </message>
    <message>
        <source>Profile along the plumb line of %1</source>
        <translation>沿 %1 所在垂线的挠度分布</translation>
    </message>
    <message>
        <source>Profile along the plumb line of section %1</source>
        <translation>沿 %1 坝段垂线的挠度分布</translation>
    </message>
    <message>
        <source>A profile along the crest takes points near the top of two sections, each with a chainage and an elevation.</source>
        <translation>沿坝顶的分布需要两个坝段靠近坝顶的测点，且均有桩号和高程。</translation>
    </message>
    <message>
        <source>Number of zones</source>
        <translation>分区数</translation>
    </message>
    <message>
        <source>Squared DTW distances</source>
        <translation>DTW 距离平方和</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>肘点</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Compared from %1 to %2.</source>
        <translation>比较时段为 %1 至 %2。</translation>
    </message>
    <message>
        <source>Process lines by zone, each less its mean</source>
        <translation>各分区的过程线（已去均值）</translation>
    </message>
    <message>
        <source>%1 between the points</source>
        <translation>测点间的 %1</translation>
    </message>
    <message>
        <source>The offset is %1, give or take %2.</source>
        <translation>偏移量为 %1，误差约 %2。</translation>
    </message>
    <message>
        <source>It reads higher by</source>
        <translation>读数偏高量</translation>
    </message>
    <message>
        <source>Runs queued on %1: %2.</source>
        <translation>已为 %1 排入 %2 次计算。</translation>
    </message>
    <message>
        <source>Scoring every point</source>
        <translation>正在评价各测点</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>监测量</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Radial is along the river, and tangential across it.</source>
        <translation>径向为顺河向，切向为横河向。</translation>
    </message>
    <message>
        <source>Positive sense</source>
        <translation>正方向</translation>
    </message>
    <message>
        <source>The way the point has moved when its reading rises.</source>
        <translation>测值增大时测点移动的方向。</translation>
    </message>
    <message>
        <source>The unit of the readings. Changing it converts nothing.</source>
        <translation>测值的单位。更改单位不会换算数值。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>坝段</translation>
    </message>
    <message>
        <source>The dam section or block. The points of one section form a plumb line.</source>
        <translation>坝段或坝块。同一坝段的测点构成一条垂线。</translation>
    </message>
    <message>
        <source>Chainage (m)</source>
        <translation>桩号 (m)</translation>
    </message>
    <message>
        <source>The distance along the crest, growing towards the right bank.</source>
        <translation>沿坝顶的距离，向右岸增大。</translation>
    </message>
    <message>
        <source>Elevation (m)</source>
        <translation>高程 (m)</translation>
    </message>
    <message>
        <source>The height above the datum of the reservoir level.</source>
        <translation>与库水位同一高程基准的高度。</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末次</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length in metres. Type a number such as 1885.5.</source>
        <translation>“%1”不是以米计的长度。请输入数字，如 1885.5。</translation>
    </message>
    <message>
        <source>The pasted names differ from those of the rows that they would fill. Put them in this table&apos;s order.</source>
        <translation>粘贴的名称与将被填充的行不一致。请按本表的顺序排列。</translation>
    </message>
    <message>
        <source>Count curves of %1</source>
        <translation>%1 的因子数曲线</translation>
    </message>
    <message>
        <source>%1 ranking: %2</source>
        <translation>%1 排序：%2</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>已勾选</translation>
    </message>
    <message>
        <source>Count curve: %1</source>
        <translation>因子数曲线：%1</translation>
    </message>
    <message>
        <source>Count curve so far: %1</source>
        <translation>目前的因子数曲线：%1</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Changed from %1</source>
        <translation>由 %1 修改而来</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评价指标</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1  ·  %2  ·  %3</source>
        <translation>%1  ·  %2  ·  %3</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>What was measured, where and when?</source>
        <translation>在何时何处测了什么？</translation>
    </message>
    <message>
        <source>Which points move together?</source>
        <translation>哪些测点的变化规律一致？</translation>
    </message>
    <message>
        <source>Which slow and fast movements make up a point&apos;s record?</source>
        <translation>测点的变化由哪些快慢不同的成分组成？</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>What drives a point?</source>
        <translation>测点受哪些因素影响？</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>How well does a model predict a point?</source>
        <translation>模型对测点的预测效果如何？</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Which model is best, and is the difference real?</source>
        <translation>哪个模型最好，差异是否显著？</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Is the latest reading normal?</source>
        <translation>最新测值是否正常？</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Figures and tables, ready to print</source>
        <translation>可直接打印的图表</translation>
    </message>
    <message>
        <source>The record ends on %1.</source>
        <translation>资料截至 %1。</translation>
    </message>
    <message>
        <source>No model has been adopted yet. Adopt one with the button above.</source>
        <translation>尚未采用模型。请用上方的按钮采用。</translation>
    </message>
    <message>
        <source>Measuring detectability</source>
        <translation>正在测定检出能力</translation>
    </message>
    <message>
        <source>Fitting the models to adopt</source>
        <translation>正在拟合待采用的模型</translation>
    </message>
    <message>
        <source>Proposing groups</source>
        <translation>正在推荐分组</translation>
    </message>
    <message>
        <source>No two points have a MIC above %1. Lower the threshold, or make a group by hand.</source>
        <translation>没有任何两个测点的 MIC 超过 %1。请降低阈值，或手动分组。</translation>
    </message>
    <message>
        <source>A group needs a name that no point or other group has. Choose another.</source>
        <translation>分组名不能与测点或其他分组重名。请另取名称。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Settings and periods of the runs</source>
        <translation>各次计算的设置和时段</translation>
    </message>
    <message>
        <source>Recipes of the runs, and the data that they saw</source>
        <translation>各次计算的方案及所用数据</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Data hash</source>
        <translation>数据哈希值</translation>
    </message>
    <message>
        <source>Program, data and choices</source>
        <translation>程序、数据和选项</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Hash of the record</source>
        <translation>资料的哈希值</translation>
    </message>
    <message>
        <source>Dam type</source>
        <translation>坝型</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>坝基高程</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1&#x3000;%2</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>表 %1&#x3000;%2</translation>
    </message>
    <message>
        <source>Table %1, continued</source>
        <translation>表 %1（续）</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1 has no readings in this period.</source>
        <translation>%1 在该时段内没有测值。</translation>
    </message>
    <message>
        <source>The dates are those of the lowest, highest and latest readings of %1.</source>
        <translation>所取日期为 %1 最小、最大和最新测值的日期。</translation>
    </message>
    <message>
        <source>The dam and its points</source>
        <translation>大坝及其测点</translation>
    </message>
    <message>
        <source>The map with the zones, and the extremes of every point.</source>
        <translation>测点分区图及各测点的特征值。</translation>
    </message>
    <message>
        <source>Surveillance</source>
        <translation>安全监控</translation>
    </message>
    <message>
        <source>The status and drift of every point, the acknowledgements, and figures of the alerts.</source>
        <translation>各测点的状态和漂移、确认记录以及报警测点的图形。</translation>
    </message>
    <message>
        <source>Each chosen point&apos;s process line, its loop against the reservoir level and its yearly extremes.</source>
        <translation>各所选测点的过程线、与库水位的相关图及年特征值。</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>The dam&apos;s shape along the crest and along the chosen points&apos; plumb lines.</source>
        <translation>大坝沿坝顶及沿所选测点所在垂线的变形分布。</translation>
    </message>
    <message>
        <source>The chosen runs&apos; scores, and each chosen point against the latest of them.</source>
        <translation>所选计算的评价指标，以及各所选测点与其中最新一次计算的对比。</translation>
    </message>
    <message>
        <source>Comparison of the runs</source>
        <translation>各次计算的比较</translation>
    </message>
    <message>
        <source>The chosen runs side by side at each chosen point, and whether their differences are real.</source>
        <translation>在各所选测点上并列比较所选计算，并检验差异是否显著。</translation>
    </message>
    <message>
        <source>Data care</source>
        <translation>数据清理</translation>
    </message>
    <message>
        <source>The series that have masked readings or replaced sensors, before and after.</source>
        <translation>有屏蔽测值或更换过仪器的序列在修正前后的对比。</translation>
    </message>
    <message>
        <source>The project has no readings to report. Import some first.</source>
        <translation>项目中没有可供报告的测值。请先导入。</translation>
    </message>
    <message>
        <source>The report&apos;s period holds no readings. Choose one between %1 and %2.</source>
        <translation>报告时段内没有测值。请在 %1 至 %2 之间选择。</translation>
    </message>
    <message>
        <source>Monitoring report</source>
        <translation>监测资料分析报告</translation>
    </message>
    <message>
        <source>%1: monitoring report</source>
        <translation>%1：监测资料分析报告</translation>
    </message>
    <message>
        <source>Simulated readings from %1 to %2</source>
        <translation>%1 至 %2 的模拟测值</translation>
    </message>
    <message>
        <source>Readings from %1 to %2</source>
        <translation>%1 至 %2 的测值</translation>
    </message>
    <message>
        <source>How to repeat this report</source>
        <translation>如何重现本报告</translation>
    </message>
    <message>
        <source>Task: %1.</source>
        <translation>任务：%1。</translation>
    </message>
    <message>
        <source>The readings have been edited since this run was trained.</source>
        <translation>本次计算训练之后，测值被修改过。</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Choose fewer points or a shorter period.</source>
        <translation>计算机内存不足。请减少测点或缩短时段。</translation>
    </message>
    <message>
        <source>Plumbline met a fault of its own (%1). The project is unchanged; please report it.</source>
        <translation>Plumbline 发生内部错误（%1）。项目未改动；请报告此问题。</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 失败。%2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Training %1 on %2</source>
        <translation>正在对 %2 训练 %1</translation>
    </message>
    <message>
        <source>Training %1 on %2 points</source>
        <translation>正在对 %2 个测点训练 %1</translation>
    </message>
    <message>
        <source>Train %1</source>
        <translation>训练 %1</translation>
    </message>
    <message>
        <source>%1 (errors in %2)</source>
        <translation>%1（误差单位 %2）</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Taylor statistics at %1</source>
        <translation>%1 的泰勒统计量</translation>
    </message>
    <message>
        <source>%1 is in %2 and is not converted, though figures and settings call its unit %3.</source>
        <translation>%1 的单位是 %2，未作换算，但图形和设置中仍标为 %3。</translation>
    </message>
    <message>
        <source>Adj. lag</source>
        <translation>修正滞后</translation>
    </message>
    <message>
        <source>Adj. cosine</source>
        <translation>修正余弦值</translation>
    </message>
    <message>
        <source>When each instrument has readings</source>
        <translation>各仪器有测值的时段</translation>
    </message>
    <message>
        <source>A line breaks where readings are missing or masked for over four times their usual interval.</source>
        <translation>测值缺失或被屏蔽超过通常间隔的四倍时，线条断开。</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>项目中已有</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>末次测值</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy the cells in the spreadsheet, with their headings and dates.</source>
        <translation>剪贴板中没有文本。请在电子表格中连同表头和日期一起复制单元格。</translation>
    </message>
    <message>
        <source>Reading the list of points</source>
        <translation>正在读取测点列表</translation>
    </message>
    <message>
        <source>Choose its encoding above: GB18030 for Chinese, windows-1252 for Western European text.</source>
        <translation>请在上方选择编码：中文用 GB18030，西欧文字用 windows-1252。</translation>
    </message>
    <message>
        <source>Choose the decimal mark above.</source>
        <translation>请在上方选择小数点符号。</translation>
    </message>
    <message>
        <source>Choose the order of dates above.</source>
        <translation>请在上方选择日期顺序。</translation>
    </message>
    <message>
        <source>Select the right one below, and choose that role for it.</source>
        <translation>请在下方选中正确的一列，并为其指定该用途。</translation>
    </message>
    <message>
        <source>There are %1 more such notes.</source>
        <translation>另有 %1 条同类说明。</translation>
    </message>
    <message>
        <source>The open project is a simulated dam. Close it first to start one of your own.</source>
        <translation>当前打开的是模拟大坝。请先将其关闭，再建立自己的项目。</translation>
    </message>
    <message>
        <source>No column is the reservoir level. Choose one, or import its file later.</source>
        <translation>没有库水位列。请选择一列，或稍后导入其文件。</translation>
    </message>
    <message>
        <source>Reading the tables</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>A model should beat its plain baseline. Missing here: %1.</source>
        <translation>模型应优于其基准模型。此处缺少：%1。</translation>
    </message>
    <message>
        <source>That is too much for the clipboard. Select less, or export the readings.</source>
        <translation>内容过多，剪贴板无法容纳。请减少选择，或导出测值。</translation>
    </message>
    <message>
        <source>Recovering unsaved work</source>
        <translation>正在恢复未保存的工作</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>若程序崩溃，未保存的工作将无法恢复。%1</translation>
    </message>
    <message>
        <source>The project was not saved, because another program has changed the same things in its file.</source>
        <translation>项目未保存，因为另一程序更改了其文件中的相同内容。</translation>
    </message>
    <message>
        <source>Another program had changed the project&apos;s file. Its changes and yours are now both in it.</source>
        <translation>另一程序更改过项目文件。现已合并双方的更改。</translation>
    </message>
    <message>
        <source>Waiting to save</source>
        <translation>等待保存</translation>
    </message>
    <message>
        <source>Adopt models</source>
        <translation>采用模型</translation>
    </message>
    <message>
        <source>No column is the air temperature. Choose one if you have it: models gain much by it.</source>
        <translation>没有气温列。如有，请选择一列：模型精度可因此明显提高。</translation>
    </message>
    <message>
        <source>Swarm (PSO)</source>
        <translation>粒子群 (PSO)</translation>
    </message>
    <message>
        <source>Goshawk (NGO)</source>
        <translation>北方苍鹰 (NGO)</translation>
    </message>
    <message>
        <source>Train a set of models over points, seeds and years, and compare them</source>
        <translation>在多个测点、随机种子和年份上训练一组模型并比较</translation>
    </message>
    <message>
        <source>A paper&apos;s models, or the stages of --recipe</source>
        <translation>某篇论文的各模型，或 --recipe 的各环节</translation>
    </message>
    <message>
        <source>Repeat with this many consecutive seeds</source>
        <translation>用这么多个连续的随机种子重复</translation>
    </message>
    <message>
        <source>Test on each of this many last years, as a back-test does</source>
        <translation>像回测那样，在最近这么多年中逐年测试</translation>
    </message>
    <message>
        <source>Further built-in recipes, such as hst,neighbours</source>
        <translation>其他内置方案，如 hst,neighbours</translation>
    </message>
    <message>
        <source>--years chooses the test periods. Leave out --test-from and --test-to.</source>
        <translation>--years 已确定测试期。请去掉 --test-from 和 --test-to。</translation>
    </message>
    <message>
        <source>Stored as %1 to %2.</source>
        <translation>已保存为 %1 至 %2。</translation>
    </message>
    <message>
        <source>Forecast each of the last years from the years before it, and pool the scores</source>
        <translation>对最近每一年都用其之前的资料进行预测，并汇总评分</translation>
    </message>
    <message>
        <source>Built-in recipes or recipe files, as A,B; %1 by default</source>
        <translation>内置方案或方案文件，如 A,B；默认为 %1</translation>
    </message>
    <message>
        <source>How many of each point&apos;s last years to test; %1 by default</source>
        <translation>检验各测点最近多少年；默认为 %1</translation>
    </message>
    <message>
        <source>The years that each forecast runs for; %1 by default</source>
        <translation>每次预测向后延伸的年数；默认为 %1</translation>
    </message>
    <message>
        <source>Judge every point by its model, its limits and its history</source>
        <translation>按模型、监控指标和历史测值判别每个测点</translation>
    </message>
    <message>
        <source>Acknowledged findings do not set the exit status</source>
        <translation>已确认的情况不影响退出状态</translation>
    </message>
    <message>
        <source>Nothing is set up to watch this dam. Check the project&apos;s path, or use the adopt or limits command.</source>
        <translation>此坝尚未设置任何监控。请检查项目路径，或使用 adopt 或 limits 命令。</translation>
    </message>
    <message>
        <source>Record that the findings of some points have been seen</source>
        <translation>记录已查看某些测点的异常情况</translation>
    </message>
    <message>
        <source>The points, separated by commas, or all</source>
        <translation>测点，以逗号分隔，或 all</translation>
    </message>
    <message>
        <source>What was checked, and what follows</source>
        <translation>已核查的内容及后续措施</translation>
    </message>
    <message>
        <source>The last day whose findings have been seen; by default today</source>
        <translation>已查看至哪一天；默认为今天</translation>
    </message>
    <message>
        <source>Those points have no new finding up to %1.</source>
        <translation>截至 %1，这些测点没有新情况。</translation>
    </message>
    <message>
        <source>Acknowledged up to %1: %2.</source>
        <translation>已确认至 %1：%2。</translation>
    </message>
    <message>
        <source>Print only the RMSE of each point and run, and the means</source>
        <translation>仅输出各测点、各次计算的 RMSE 及平均值</translation>
    </message>
    <message>
        <source>Say what to change with --set KEY=VALUE, where KEY is one of: %1.</source>
        <translation>请用 --set KEY=VALUE 说明要修改的内容，KEY 可为：%1。</translation>
    </message>
    <message>
        <source>Nothing of that kind is recorded on %1.</source>
        <translation>%1 没有此类记录。</translation>
    </message>
    <message>
        <source>Give the places of the drawing&apos;s four edges in metres, as in 200,-200,310,420.</source>
        <translation>请给出图纸四边的位置（米），如 200,-200,310,420。</translation>
    </message>
    <message>
        <source>Change a series, a reading, a line or a run</source>
        <translation>修改序列、测值、测线或计算</translation>
    </message>
    <message>
        <source>As the action asks</source>
        <translation>按操作的要求填写</translation>
    </message>
    <message>
        <source>KEY=VALUE for describe, dam, run, event and sign-off; may be repeated</source>
        <translation>用于 describe、dam、run、event 和 sign-off 的 KEY=VALUE；可重复</translation>
    </message>
    <message>
        <source>The reason for a mask or a replacement</source>
        <translation>屏蔽或更换的原因</translation>
    </message>
    <message>
        <source>The project was changed.</source>
        <translation>项目已修改。</translation>
    </message>
    <message>
        <source>Write it as: edit PROJECT %1</source>
        <translation>应写作：edit PROJECT %1</translation>
    </message>
    <message>
        <source>Let three points move in its last weeks, for surveillance to find</source>
        <translation>让三个测点在最后几周发生变动，供监控发现</translation>
    </message>
    <message>
        <source>Show a run&apos;s equations and components</source>
        <translation>显示一次计算的回归方程和分量</translation>
    </message>
    <message>
        <source>The run&apos;s id</source>
        <translation>计算的编号</translation>
    </message>
    <message>
        <source>The year of the components; by default the last 365 days</source>
        <translation>分量的年份；默认为最近 365 天</translation>
    </message>
    <message>
        <source>Export the readings, a run&apos;s predictions or a year&apos;s tables</source>
        <translation>导出测值、预测值或年度整编表</translation>
    </message>
    <message>
        <source>The calendar year; by default the last whole one</source>
        <translation>年份；默认为最近一个完整年度</translation>
    </message>
    <message>
        <source>The file to write, for what is not CSV</source>
        <translation>非 CSV 内容的输出文件</translation>
    </message>
    <message>
        <source>Name the file with --out.</source>
        <translation>请用 --out 指定文件。</translation>
    </message>
    <message>
        <source>List a year&apos;s characteristic values, and its new records</source>
        <translation>列出年度特征值及超历史极值的测点</translation>
    </message>
    <message>
        <source>A kept figure, several figures such as box,taylor to compose, or one of: %1</source>
        <translation>已保存的图、要组合的多幅图（如 box,taylor），或以下之一：%1</translation>
    </message>
    <message>
        <source>The day from which a profile counts</source>
        <translation>分布图的基准日期</translation>
    </message>
    <message>
        <source>The instrument line; by default the one through the point</source>
        <translation>测线；默认为该测点所在的测线</translation>
    </message>
    <message>
        <source>The series to overlay, such as A,B, or to set the point against</source>
        <translation>要叠加的序列（如 A,B），或作相关图的另一序列</translation>
    </message>
    <message>
        <source>For a map: elevation, plan, or the section to cut</source>
        <translation>用于测点图：elevation、plan 或要剖切的坝段</translation>
    </message>
    <message>
        <source>Of a composed figure; by default 2</source>
        <translation>组合图的列数；默认为 2</translation>
    </message>
    <message>
        <source>Leave the title and notes to the caption, and letter the panels</source>
        <translation>标题和注释留给图题，并为分图加字母编号</translation>
    </message>
    <message>
        <source>Change one choice, such as label.m0=Ours or y.a=0..2; may be repeated</source>
        <translation>更改一项设置，如 label.m0=Ours 或 y.a=0..2；可重复使用</translation>
    </message>
    <message>
        <source>Keep the figure and its choices in the project, under this name</source>
        <translation>以此名称把图及其设置保存到项目中</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot; as KEY=VALUE, such as legend=below.</source>
        <translation>请把“%1”写成 KEY=VALUE，如 legend=below。</translation>
    </message>
    <message>
        <source>List the figures that the project keeps</source>
        <translation>列出项目中保存的图</translation>
    </message>
    <message>
        <source>Remove this kept figure first</source>
        <translation>先删除这幅保存的图</translation>
    </message>
    <message>
        <source>Name its encoding with --encoding, such as GB18030, windows-1252 or UTF-16LE.</source>
        <translation>请用 --encoding 指定编码，如 GB18030、windows-1252 或 UTF-16LE。</translation>
    </message>
    <message>
        <source>If its cells were split wrongly, give --separator or --header-row.</source>
        <translation>若单元格拆分有误，请给出 --separator 或 --header-row。</translation>
    </message>
    <message>
        <source>Say which with --dates-run down or --dates-run across.</source>
        <translation>请用 --dates-run down 或 --dates-run across 指明。</translation>
    </message>
    <message>
        <source>Say which with --row N=ignored, --row N=title or --row N=names.</source>
        <translation>请用 --row N=ignored、--row N=title 或 --row N=names 指明。</translation>
    </message>
    <message>
        <source>Name the column of dates with --date, and give their form with --date-format.</source>
        <translation>请用 --date 指定日期列，并用 --date-format 给出日期格式。</translation>
    </message>
    <message>
        <source>Name the column of times with --time, or give its form with --column NAME=hhmm or --column NAME=hour.</source>
        <translation>请用 --time 指定时间列，或用 --column 列名=hhmm、--column 列名=hour 给出其形式。</translation>
    </message>
    <message>
        <source>Name a column of points with --name-column or of times with --time. Otherwise give --column NAME=ignored, --column NAME=values or --keep.</source>
        <translation>请用 --name-column 指定测点列，或用 --time 指定时间列。否则请给出 --column 列名=ignored、--column 列名=values 或 --keep。</translation>
    </message>
    <message>
        <source>Give --same-names join for one series, or --same-names split for several.</source>
        <translation>合为一个序列请给出 --same-names join，分为多个请给出 --same-names split。</translation>
    </message>
    <message>
        <source>Give the column its role with --keep, --skip, --level or their like. If a series has a new name, use edit rename first.</source>
        <translation>请用 --keep、--skip、--level 等指定该列的用途。若序列已改名，请先用 edit rename。</translation>
    </message>
    <message>
        <source>Choose one with --level, or take them as points with --keep.</source>
        <translation>请用 --level 选择一列，或用 --keep 将它们作为测点。</translation>
    </message>
    <message>
        <source>Choose one with --air, or take them as points with --keep.</source>
        <translation>请用 --air 选择一列，或用 --keep 将它们作为测点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no equals sign. Write it as in B=ignored or 3=units.</source>
        <translation>“%1”缺少等号。请写成 B=ignored 或 3=units 的形式。</translation>
    </message>
    <message>
        <source>The column of dates, by its heading or its letter</source>
        <translation>日期列，用表头或列字母指定</translation>
    </message>
    <message>
        <source>The column of times of day</source>
        <translation>时刻列</translation>
    </message>
    <message>
        <source>A pattern such as dd/MM/yyyy HH:mm, or excel, unix or matlab</source>
        <translation>如 dd/MM/yyyy HH:mm 的格式，或 excel、unix、matlab</translation>
    </message>
    <message>
        <source>The column that names each row&apos;s point</source>
        <translation>给出每行测点名称的列</translation>
    </message>
    <message>
        <source>The column that holds each row&apos;s reading</source>
        <translation>给出每行测值的列</translation>
    </message>
    <message>
        <source>Further codes for no reading</source>
        <translation>其他表示缺测的代码</translation>
    </message>
    <message>
        <source>Whether the dates run down a column or along a row</source>
        <translation>日期沿列排列还是沿行排列</translation>
    </message>
    <message>
        <source>What a column holds, such as B=hour</source>
        <translation>某列的内容，如 B=hour</translation>
    </message>
    <message>
        <source>What a row holds, such as 3=units</source>
        <translation>某行的内容，如 3=units</translation>
    </message>
    <message>
        <source>The column of the rainfall</source>
        <translation>降雨量所在的列</translation>
    </message>
    <message>
        <source>The column of the tailwater level</source>
        <translation>下游水位所在的列</translation>
    </message>
    <message>
        <source>Columns of thermometers, such as A,B</source>
        <translation>温度计所在的列，如 A,B</translation>
    </message>
    <message>
        <source>Columns of any other loads, such as A,B</source>
        <translation>其他环境量所在的列，如 A,B</translation>
    </message>
    <message>
        <source>Whether columns of one name in several tables are one series</source>
        <translation>多个表中同名的列是否为同一序列</translation>
    </message>
    <message>
        <source>Print the result and store nothing</source>
        <translation>只显示结果，不保存</translation>
    </message>
    <message>
        <source>This was a dry run, and nothing was stored.</source>
        <translation>本次为试运行，未保存任何内容。</translation>
    </message>
    <message>
        <source>Store another tool&apos;s predictions as a run to compare</source>
        <translation>把其他工具的预测值保存为可比较的计算</translation>
    </message>
    <message>
        <source>A table of dates, with a column named after each point</source>
        <translation>含日期的表格，每列以测点命名</translation>
    </message>
    <message>
        <source>The run&apos;s name; by default the file&apos;s</source>
        <translation>计算的名称；默认为文件名</translation>
    </message>
    <message>
        <source>The point of a column that is named &quot;predicted&quot;</source>
        <translation>名为“predicted”的列所属的测点</translation>
    </message>
    <message>
        <source>What the tool read; by default the loads alone</source>
        <translation>该工具所用的输入；默认仅为环境量</translation>
    </message>
    <message>
        <source>published, if the tool saw the test period</source>
        <translation>若该工具见过测试期，则为 published</translation>
    </message>
    <message>
        <source>The order of dates such as 03/04/2020</source>
        <translation>03/04/2020 这类日期的顺序</translation>
    </message>
    <message>
        <source>The decimal mark of numbers such as 1,234</source>
        <translation>1,234 这类数字的小数点符号</translation>
    </message>
    <message>
        <source>Set, propose or list the points&apos; warning indices</source>
        <translation>设定、拟定或列出测点的监控指标</translation>
    </message>
    <message>
        <source>The highest reading allowed</source>
        <translation>允许的最大测值</translation>
    </message>
    <message>
        <source>The lowest reading allowed</source>
        <translation>允许的最小测值</translation>
    </message>
    <message>
        <source>The largest change in a day, either way</source>
        <translation>一天内允许的最大变化量，不分方向</translation>
    </message>
    <message>
        <source>From 1, the mildest and the default, to 3, the gravest</source>
        <translation>从 1 级（最轻，默认）到 3 级（最重）</translation>
    </message>
    <message>
        <source>Derive every grade, or the one given, from the past readings</source>
        <translation>根据历史测值拟定各级或指定一级的指标</translation>
    </message>
    <message>
        <source>The last day of those readings; by default today</source>
        <translation>所用测值的截止日；默认为今天</translation>
    </message>
    <message>
        <source>Remove every grade, or the one given</source>
        <translation>删除各级或指定一级的指标</translation>
    </message>
    <message>
        <source>Name the points with --point, or give --point all.</source>
        <translation>请用 --point 指定测点，或使用 --point all。</translation>
    </message>
    <message>
        <source>There is no grade %1. Choose 1, 2 or 3.</source>
        <translation>没有 %1 级。请选择 1、2 或 3。</translation>
    </message>
    <message>
        <source>Write a report for Word, as PDF or as HTML</source>
        <translation>生成 Word、PDF 或 HTML 报告</translation>
    </message>
    <message>
        <source>The .docx, .pdf or .html file</source>
        <translation>.docx、.pdf 或 .html 文件</translation>
    </message>
    <message>
        <source>The kind of report; study by default</source>
        <translation>报告类型；默认为 study</translation>
    </message>
    <message>
        <source>The year of an annual report; by default the last whole one</source>
        <translation>年度报告的年份；默认为最近一个完整年度</translation>
    </message>
    <message>
        <source>The day of a weekly bulletin; by default today</source>
        <translation>周报的日期；默认为今天</translation>
    </message>
    <message>
        <source>--year is for an annual report, --as-of for a weekly one, and --points, --sections, --from and --to for a study.</source>
        <translation>--year 用于年度报告，--as-of 用于周报，--points、--sections、--from 和 --to 用于专题分析。</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>正在绘图</translation>
    </message>
    <message>
        <source>Points that keep the model that they have, separated by commas</source>
        <translation>保留现有模型的测点，以逗号分隔</translation>
    </message>
    <message>
        <source>Withdraw the adopted models of some points</source>
        <translation>撤销某些测点已采用的模型</translation>
    </message>
    <message>
        <source>Models withdrawn: %1. Those points are now watched by their own history.</source>
        <translation>已撤销 %1 个模型。这些测点现按其历史测值监控。</translation>
    </message>
    <message>
        <source>Best held-out error by generation</source>
        <translation>各代的最佳留出误差</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Write it year first, as in 2022-08-19.</source>
        <translation>“%1”不是日期。请先写年份，如 2022-08-19。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Write it as in 12.5.</source>
        <translation>“%1”不是数字。请写成 12.5 的形式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Write it without the comma.</source>
        <translation>“%1”可能是 %2，也可能是 %3。请去掉逗号。</translation>
    </message>
    <message>
        <source>The project holds &quot;%1&quot;, which only a newer Plumbline knows. Update Plumbline to open it.</source>
        <translation>项目中的“%1”只有更新版本的 Plumbline 才能识别。请升级后再打开。</translation>
    </message>
    <message>
        <source>All loads</source>
        <translation>全部环境量</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>常规因子</translation>
    </message>
    <message>
        <source>Tailwater</source>
        <translation>下游水位</translation>
    </message>
    <message>
        <source>Rainfall</source>
        <translation>降雨量</translation>
    </message>
    <message>
        <source>Other loads</source>
        <translation>其他环境量</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>温度计</translation>
    </message>
    <message>
        <source>Tailwater level</source>
        <translation>下游水位</translation>
    </message>
    <message>
        <source>Other load</source>
        <translation>其他环境量</translation>
    </message>
    <message>
        <source>RMSE over HST&apos;s</source>
        <translation>RMSE 与 HST 之比</translation>
    </message>
    <message>
        <source>Back-tests</source>
        <translation>回测</translation>
    </message>
    <message>
        <source>Back-tests at %1</source>
        <translation>%1 的回测</translation>
    </message>
    <message>
        <source>Dam map, by latest reading</source>
        <translation>测点图（按最新测值）</translation>
    </message>
    <message>
        <source>Dam map, by change</source>
        <translation>测点图（按变化量）</translation>
    </message>
    <message>
        <source>A point&apos;s readings, with its loads</source>
        <translation>测点过程线及其环境量</translation>
    </message>
    <message>
        <source>Expected reading against level and temperature</source>
        <translation>预期测值与水位、气温的关系</translation>
    </message>
    <message>
        <source>Process lines with an enlarged inset</source>
        <translation>带局部放大的过程线</translation>
    </message>
    <message>
        <source>Process lines by group of runs</source>
        <translation>按计算分组的过程线</translation>
    </message>
    <message>
        <source>Process lines by point</source>
        <translation>各测点的过程线</translation>
    </message>
    <message>
        <source>Each model&apos;s error over the first&apos;s</source>
        <translation>各模型误差与第一个模型之比</translation>
    </message>
    <message>
        <source>Gains of the first model, by point</source>
        <translation>第一个模型在各测点的增益</translation>
    </message>
    <message>
        <source>Taylor diagram, the closest view of every run</source>
        <translation>泰勒图（包含全部计算的最近视图）</translation>
    </message>
    <message>
        <source>Back-tests of several runs, by year</source>
        <translation>多次计算的逐年回测</translation>
    </message>
    <message>
        <source>Process lines of several series</source>
        <translation>多个序列的过程线</translation>
    </message>
    <message>
        <source>One series against another</source>
        <translation>相关图</translation>
    </message>
    <message>
        <source>Year over year</source>
        <translation>历年对比</translation>
    </message>
    <message>
        <source>Profile along an instrument line</source>
        <translation>沿测线的分布图</translation>
    </message>
    <message>
        <source>An instrument line in space and time</source>
        <translation>测线时空分布图</translation>
    </message>
    <message>
        <source>Uplift across a section</source>
        <translation>坝段横向扬压力分布</translation>
    </message>
    <message>
        <source>Offset downstream</source>
        <translation>坝轴距</translation>
    </message>
    <message>
        <source>Tailwater %1 m on %2</source>
        <translation>%2 下游水位 %1 m</translation>
    </message>
    <message>
        <source>The points in rows at the foot have no place in this view yet.</source>
        <translation>底部成排的测点在本视图中尚无位置。</translation>
    </message>
    <message>
        <source>Only a map of the dam has views.</source>
        <translation>只有测点图可以选择视图。</translation>
    </message>
    <message>
        <source>No point lies in a section &quot;%1&quot;. Give elevation, plan or a section&apos;s name.</source>
        <translation>坝段“%1”中没有测点。请指定 elevation、plan 或坝段名称。</translation>
    </message>
    <message>
        <source>Readings of %1</source>
        <translation>%1 的测值</translation>
    </message>
    <message>
        <source>Change from %1 to %2</source>
        <translation>%1 至 %2 的变化量</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>色值</translation>
    </message>
    <message>
        <source>This figure sets the first run against others. Choose at least two runs.</source>
        <translation>此图将第一个计算与其他计算对比。请至少选择两个计算。</translation>
    </message>
    <message>
        <source>Test RMSE over that of %1</source>
        <translation>测试 RMSE 与 %1 之比</translation>
    </message>
    <message>
        <source>Single runs</source>
        <translation>单次计算</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Each model against %1</source>
        <translation>各模型与 %1 对比</translation>
    </message>
    <message>
        <source>RMSE saved by %1 (%)</source>
        <translation>%1 降低的 RMSE（%）</translation>
    </message>
    <message>
        <source>Gains of %1 over each model, by point</source>
        <translation>%1 在各测点相对各模型的增益</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a part of another figure.</source>
        <translation>“%1”不能作为其他图的分图。</translation>
    </message>
    <message>
        <source>Only the choices of &quot;%1&quot; are kept. Export it again from its page.</source>
        <translation>仅保存了“%1”的设置。请从其所在页面重新导出。</translation>
    </message>
    <message>
        <source>A composed figure has at most %1 parts, in 1 to %1 columns.</source>
        <translation>组合图最多有 %1 个分图，排成 1 至 %1 列。</translation>
    </message>
    <message>
        <source>A kept figure needs a name that is no kind&apos;s, such as &quot;Figure 3&quot;.</source>
        <translation>保存的图需要一个不同于图类型的名称，如“图 3”。</translation>
    </message>
    <message>
        <source>A composed figure cannot take the name of one of its parts.</source>
        <translation>组合图不能与它的分图同名。</translation>
    </message>
    <message>
        <source>The project keeps no figure &quot;%1&quot;.</source>
        <translation>项目中没有保存图“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a part of &quot;%2&quot;. Forget that figure first.</source>
        <translation>“%1”是“%2”的分图。请先删除后者。</translation>
    </message>
    <message>
        <source>Not read on %1, and left out: %2.</source>
        <translation>%1 无测值，未绘出：%2。</translation>
    </message>
    <message>
        <source>%1 is on no instrument line. Make one under Data, Instruments, Lines.</source>
        <translation>%1 不在任何测线上。请在“数据 → 仪器 → 测线”中新建。</translation>
    </message>
    <message>
        <source>Of another kind or unit, and left out: %1.</source>
        <translation>类型或单位不同，未绘出：%1。</translation>
    </message>
    <message>
        <source>The instruments were zeroed on different days, so all count from the latest.</source>
        <translation>各仪器的基准日期不同，故统一以最晚者为基准。</translation>
    </message>
    <message>
        <source>Change since %1</source>
        <translation>相对 %1 的变化量</translation>
    </message>
    <message>
        <source>Test RMSE %1 on %2 readings.</source>
        <translation>测试 RMSE 为 %1，共 %2 个测值。</translation>
    </message>
    <message>
        <source>95% prediction interval</source>
        <translation>95% 预测区间</translation>
    </message>
    <message>
        <source>Line fitted to the test</source>
        <translation>测试期拟合直线</translation>
    </message>
    <message>
        <source>y = %1x %2 %3, r² = %4</source>
        <translation>y = %1x %2 %3，r² = %4</translation>
    </message>
    <message>
        <source>Other models</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>The inset needs two test readings between its dates. Choose other dates.</source>
        <translation>局部放大的日期之间至少需要两个测试测值。请选择其他日期。</translation>
    </message>
    <message>
        <source>Enlarged</source>
        <translation>局部放大</translation>
    </message>
    <message>
        <source>%1 in the test period, by group of runs</source>
        <translation>%1 测试期过程线（按计算分组）</translation>
    </message>
    <message>
        <source>Measured and predicted in the test period, by point</source>
        <translation>各测点测试期的实测值与预测值</translation>
    </message>
    <message>
        <source>The first %1 of %2 points are shown.</source>
        <translation>显示 %2 个测点中的前 %1 个。</translation>
    </message>
    <message>
        <source>Profile along %1</source>
        <translation>%1 测线分布图</translation>
    </message>
    <message>
        <source>The section of %1 has no piezometric level with an offset. Give its standpipes their quantity, section and offset under Data, Instruments.</source>
        <translation>%1 所在坝段没有带坝轴距的测压管水位。请在“数据 → 仪器”中填写测压管的监测量、坝段和坝轴距。</translation>
    </message>
    <message>
        <source>Uplift across the dam</source>
        <translation>横向扬压力分布</translation>
    </message>
    <message>
        <source>Uplift across section %1</source>
        <translation>%1 坝段横向扬压力分布</translation>
    </message>
    <message>
        <source>Tailwater on %1</source>
        <translation>%1 的下游水位</translation>
    </message>
    <message>
        <source>The dashed lines lead to the reservoir level at the heel and to the tailwater at the toe.</source>
        <translation>虚线连至坝踵处的库水位和坝趾处的下游水位。</translation>
    </message>
    <message>
        <source>The dashed lines lead to the reservoir level at the dam&apos;s axis. Draw the cross-section to see the heel and the toe.</source>
        <translation>虚线连至坝轴线处的库水位。绘制横剖面后可显示坝踵和坝趾。</translation>
    </message>
    <message>
        <source>Departure from the point&apos;s mean</source>
        <translation>相对测点均值的偏差</translation>
    </message>
    <message>
        <source>%1 in space and time</source>
        <translation>%1 时空分布</translation>
    </message>
    <message>
        <source>%1 process lines cannot be told apart. Choose at most %2, or look at the heat map.</source>
        <translation>%1 条过程线无法分辨。请最多选择 %2 条，或查看时空分布图。</translation>
    </message>
    <message>
        <source>Process lines</source>
        <translation>过程线</translation>
    </message>
    <message>
        <source>Process lines of %1</source>
        <translation>%1 过程线</translation>
    </message>
    <message>
        <source>%1 is not known on any day that %2 was read. Import it for those days.</source>
        <translation>%2 的观测日均无 %1。请导入这些日期的数据。</translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation>拟合直线</translation>
    </message>
    <message>
        <source>The fitted line has the slope %1, and r = %2 over %3 readings.</source>
        <translation>拟合直线的斜率为 %1，r = %2，共 %3 个测值。</translation>
    </message>
    <message>
        <source>Envelope of earlier years</source>
        <translation>历年包络线</translation>
    </message>
    <message>
        <source>Of the %1 readings of %2, %3 lie outside the envelope.</source>
        <translation>%2 年的 %1 个测值中，有 %3 个位于包络线之外。</translation>
    </message>
    <message>
        <source>Range of %1 to %2</source>
        <translation>%1 至 %2 年的范围</translation>
    </message>
    <message>
        <source>The project has no load. Choose another series to set %1 against.</source>
        <translation>项目中没有环境量。请另选一个序列与 %1 作相关图。</translation>
    </message>
    <message>
        <source>Earlier years</source>
        <translation>历年</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 与 %2 相关图</translation>
    </message>
    <message>
        <source>Day of the year</source>
        <translation>年内日期</translation>
    </message>
    <message>
        <source>%1, year over year</source>
        <translation>%1 历年对比</translation>
    </message>
    <message>
        <source>%1, 95% band</source>
        <translation>%1，95% 区间</translation>
    </message>
    <message>
        <source>Range of experience</source>
        <translation>已经历范围</translation>
    </message>
    <message>
        <source>What %1 expects of %2</source>
        <translation>%1 对 %2 的预期</translation>
    </message>
    <message>
        <source>In a usual year, with the level standing still and the irreversible part as at the end of calibration. Each curve has its 95% band.</source>
        <translation>取常年条件，水位保持不变，时效分量取率定期末的值。各曲线均附 95% 区间。</translation>
    </message>
    <message>
        <source>In two seasons</source>
        <translation>两个季节</translation>
    </message>
    <message>
        <source>At the median level, %1 %2</source>
        <translation>中位水位 %1 %2 时</translation>
    </message>
    <message>
        <source>Months since New Year</source>
        <translation>距年初的月数</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>From the first model</source>
        <translation>相对首个模型</translation>
    </message>
    <message>
        <source>%1 has no reading by that day.</source>
        <translation>截至该日，%1 没有测值。</translation>
    </message>
    <message>
        <source>The readings of %1</source>
        <translation>%1 的测值</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>(%1) %2</translation>
    </message>
    <message>
        <source>Write the colour &quot;%1&quot; as six hexadecimal digits, such as #d55e00.</source>
        <translation>请把颜色“%1”写成六位十六进制数，如 #d55e00。</translation>
    </message>
    <message>
        <source>The font&apos;s size must lie between %1 and %2 points.</source>
        <translation>字号必须在 %1 至 %2 磅之间。</translation>
    </message>
    <message>
        <source>Write an axis&apos;s limits as FROM..TO. Either may be left out.</source>
        <translation>请把坐标轴范围写成 FROM..TO，任一端均可省略。</translation>
    </message>
    <message>
        <source>Set the limits in each part of a composed figure, and keep that part by name.</source>
        <translation>请在组合图的各分图中设置范围，并按名称保存该分图。</translation>
    </message>
    <message>
        <source>An axis must run from a lower limit to a higher one.</source>
        <translation>坐标轴的下限必须小于上限。</translation>
    </message>
    <message>
        <source>The limits of a logarithmic axis must be above zero.</source>
        <translation>对数坐标轴的范围必须大于零。</translation>
    </message>
    <message>
        <source>These sum to the readings. The instrument&apos;s zero lies in the time effect.</source>
        <translation>各分量之和等于测值。仪器的零点包含在时效分量中。</translation>
    </message>
    <message>
        <source>Every column is set aside, the last being &quot;%1&quot;. %2.</source>
        <translation>所有列均被搁置，最后一列为“%1”。%2。</translation>
    </message>
    <message>
        <source>The readings from %1 on lie among those that the project has for %2, but look like another instrument&apos;s.</source>
        <translation>自 %1 起的测值穿插在项目中 %2 的已有测值之间，但看起来属于另一台仪器。</translation>
    </message>
    <message>
        <source>%1 is taken for the role &quot;%2&quot; in %3, which cannot have %4, as in %5, or many of its other values. If its unit is another, add that to its heading.</source>
        <translation>%1 被当作“%2”（单位 %3），但它不可能取 %4（见 %5），其他许多值也是如此。若单位不同，请在表头中注明。</translation>
    </message>
    <message>
        <source>The predictions of %1 are in %2, but its readings are in %3. Convert them first.</source>
        <translation>%1 的预测值单位为 %2，而测值单位为 %3。请先换算。</translation>
    </message>
    <message>
        <source>No column holds predictions of a point of this project. Name each column after its point. The file has: %1.</source>
        <translation>没有哪一列是本项目测点的预测值。请以测点命名各列。文件中有：%1。</translation>
    </message>
    <message>
        <source>&quot;%2&quot; in %3 is not a date in the order of earlier files of this kind: %1.</source>
        <translation>%3 中的“%2”不符合以往同类文件的日期顺序：%1。</translation>
    </message>
    <message>
        <source>In the order of earlier files, the dates from &quot;%1&quot; in %2 on would run into the future.</source>
        <translation>按以往文件的顺序，自 %2 中的“%1”起的日期会落在未来。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 could give a day or a year.</source>
        <translation>%2 中的“%1”可能表示日，也可能表示年。</translation>
    </message>
    <message>
        <source>Several columns could date the readings: see &quot;%1&quot; in %2.</source>
        <translation>有多列可能是观测日期：见 %2 中的“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 could be hours and minutes, or hours with decimals.</source>
        <translation>%2 中的“%1”可能是时和分，也可能是带小数的小时数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is a time, but its heading is that of a reading. Check that the headings stand above their columns.</source>
        <translation>%2 中的“%1”是时间，但其表头是测值的名称。请检查表头是否与各列对齐。</translation>
    </message>
    <message>
        <source>Each point has one row, so &quot;%1&quot; in %2 may be the day of its installation and not of a reading.</source>
        <translation>每个测点只有一行，因此 %2 中的“%1”可能是埋设日期而非观测日期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 could be the name of a point.</source>
        <translation>%2 中的“%1”可能是测点名称。</translation>
    </message>
    <message>
        <source>The dates could run down a column or along a row: see the headings from %1 on.</source>
        <translation>日期可能沿列排列，也可能沿行排列：见自 %1 起的表头。</translation>
    </message>
    <message>
        <source>Earlier files of this kind had the column &quot;%1&quot; (%2), and this one has not.</source>
        <translation>以往同类文件有“%1”列（%2），本文件没有。</translation>
    </message>
    <message>
        <source>Earlier files of this kind were about &quot;%1&quot;, but %2 says &quot;%3&quot;.</source>
        <translation>以往同类文件记录的是“%1”，但 %2 写的是“%3”。</translation>
    </message>
    <message>
        <source>Earlier files of this kind had the column &quot;%1&quot;. This one has not, and has &quot;%2&quot; in %3, which is new.</source>
        <translation>以往同类文件有“%1”列。本文件没有该列，却在 %3 多出了“%2”。</translation>
    </message>
    <message>
        <source>No row above &quot;%1&quot; in %2 names the columns. Add a row of headings if it has none.</source>
        <translation>%2 中的“%1”上方没有给出列名的行。如无表头，请添加一行。</translation>
    </message>
    <message>
        <source>No column dates the readings: &quot;%1&quot; in %2 was not taken for a reading&apos;s date.</source>
        <translation>没有观测日期列：%2 中的“%1”未被当作观测日期。</translation>
    </message>
    <message>
        <source>It has no row of readings under a row of headings.</source>
        <translation>表头之下没有测值行。</translation>
    </message>
    <message>
        <source>Its date is more than two days ahead</source>
        <translation>日期比今天晚两天以上</translation>
    </message>
    <message>
        <source>No such load can have this value</source>
        <translation>此类环境量不可能取此值</translation>
    </message>
    <message>
        <source>It was not understood as a position</source>
        <translation>无法识别为位置</translation>
    </message>
    <message>
        <source>The row or column is not read</source>
        <translation>该行或该列不读取</translation>
    </message>
    <message>
        <source>It is a rough copy of &quot;%1&quot;</source>
        <translation>它是“%1”的粗略抄录</translation>
    </message>
    <message>
        <source>%1 and %2 both give &quot;%3&quot;, but their readings do not show whether that is one instrument or two.</source>
        <translation>%1 和 %2 都有“%3”，但从测值看不出是同一台仪器还是两台。</translation>
    </message>
    <message>
        <source>One series</source>
        <translation>合为一个序列</translation>
    </message>
    <message>
        <source>Named after their sheets or files</source>
        <translation>按工作表或文件命名</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; lacks the year or the month. Write it as in dd/MM/yyyy HH:mm, where MM is the month and mm the minute.</source>
        <translation>格式“%1”缺少年或月。请写成 dd/MM/yyyy HH:mm 的形式，其中 MM 为月，mm 为分。</translation>
    </message>
    <message>
        <source>It was deleted from the project</source>
        <translation>已从项目中删除</translation>
    </message>
    <message>
        <source>The project derives it from other series</source>
        <translation>项目中该序列由其他序列计算得出</translation>
    </message>
    <message>
        <source>Another column has the role &quot;%1&quot;</source>
        <translation>另一列已作为“%1”</translation>
    </message>
    <message>
        <source>%1 gives a second value for %2, and so do many other cells, as if a column of points or of times had been missed.</source>
        <translation>%1 给出了 %2 的第二个值，其他许多单元格也是如此，可能漏认了测点列或时间列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2 is no month, day or time.</source>
        <translation>%2 中的“%1”不是月、日或时间。</translation>
    </message>
    <message>
        <source>%1 more were listed by an earlier import.</source>
        <translation>另有 %1 项已在以前的导入中列出。</translation>
    </message>
    <message>
        <source>It has zero bytes in line %1: it is UTF-16 without a byte-order mark, or it is no text.</source>
        <translation>第 %1 行含有零字节：它是没有字节顺序标记的 UTF-16，或者不是文本。</translation>
    </message>
    <message>
        <source>Line %1 is not in the encoding %2.</source>
        <translation>第 %1 行不是 %2 编码。</translation>
    </message>
    <message>
        <source>It is a web page or a document, not a table. Open it in a spreadsheet, and save the readings as CSV or .xlsx.</source>
        <translation>这是网页或文档，不是表格。请用电子表格软件打开，并将测值另存为 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>Most of its rows could not be read; see &quot;%1&quot; in %2. %3.</source>
        <translation>大部分行无法读取；见 %2 中的“%1”。%3。</translation>
    </message>
    <message>
        <source>%1 has no sheet to read.</source>
        <translation>%1 没有可读取的工作表。</translation>
    </message>
    <message>
        <source>No number stands in a dated row under the headings in %1.</source>
        <translation>%1 的表头之下，带日期的行中没有数值。</translation>
    </message>
    <message>
        <source>F to enter</source>
        <translation>引入 F 值</translation>
    </message>
    <message>
        <source>A factor enters if its partial F exceeds this. 4 is about the 5% level.</source>
        <translation>因子的偏 F 值大于此值时引入。4 约相当于 5% 显著性水平。</translation>
    </message>
    <message>
        <source>F to remove</source>
        <translation>剔除 F 值</translation>
    </message>
    <message>
        <source>A factor leaves if its partial F falls below this, or below F to enter if that is lower.</source>
        <translation>因子的偏 F 值小于此值时剔除；若引入 F 值更小，则以引入 F 值为准。</translation>
    </message>
    <message>
        <source>It takes no settings.</source>
        <translation>它没有可设置的参数。</translation>
    </message>
    <message>
        <source>Write each setting as NAME=VALUE without spaces, such as units=32.</source>
        <translation>请把每项设置写成不含空格的 NAME=VALUE，如 units=32。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 至 %3 的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3.</source>
        <translation>“%1”必须是 %2 至 %3 的数。</translation>
    </message>
    <message>
        <source>Its units must be a multiple of its heads.</source>
        <translation>其单元数必须是头数的整数倍。</translation>
    </message>
    <message>
        <source>Your own network needs from 1 to %1 layers. &quot;plumbline-cli recipes own-network&quot; prints an example.</source>
        <translation>自定义网络需要 1 至 %1 层。“plumbline-cli recipes own-network”可输出示例。</translation>
    </message>
    <message>
        <source>Layer %1, &quot;%2&quot;: %3</source>
        <translation>第 %1 层“%2”：%3</translation>
    </message>
    <message>
        <source>A network of your own layers needs libtorch, and this copy of Plumbline was built or installed without it. Every other regressor works.</source>
        <translation>自定义网络需要 libtorch，而此 Plumbline 构建或安装时未包含它。其他回归器均可使用。</translation>
    </message>
    <message>
        <source>A network of your own layers needs libtorch, and %1 could not be loaded (%2). Install libtorch, or choose another regressor.</source>
        <translation>自定义网络需要 libtorch，但无法加载 %1（%2）。请安装 libtorch，或选择其他回归器。</translation>
    </message>
    <message>
        <source>Half-life of the rate</source>
        <translation>学习率半衰期</translation>
    </message>
    <message>
        <source>The learning rate halves in this many epochs, so that the training settles.</source>
        <translation>学习率每经过这么多轮减半，使训练趋于稳定。</translation>
    </message>
    <message>
        <source>Epochs of a trial</source>
        <translation>试算轮数</translation>
    </message>
    <message>
        <source>The shorter training by which counts of factors and a tuner&apos;s trials are compared.</source>
        <translation>用于比较因子个数和寻优试算的较短训练。</translation>
    </message>
    <message>
        <source>Scale of the loads</source>
        <translation>环境量尺度</translation>
    </message>
    <message>
        <source>The standard deviation at which load factors enter; readings enter at 1. At a small one the network starts out nearly linear in the loads, and bends only where the readings demand it.</source>
        <translation>环境量因子输入时的标准差；测值为 1。取值小时，网络起初对环境量近似线性，仅在测值需要时才呈非线性。</translation>
    </message>
    <message>
        <source>This run holds another tool&apos;s predictions, and no model. It can be compared, but not trained or used on other dates.</source>
        <translation>此计算只含其他工具的预测值，没有模型。它可以比较，但不能训练或用于其他日期。</translation>
    </message>
    <message>
        <source>Stepwise</source>
        <translation>逐步回归</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>Own network</source>
        <translation>自定义网络</translation>
    </message>
    <message>
        <source>Imported predictions</source>
        <translation>导入的预测值</translation>
    </message>
    <message>
        <source>Scale of time</source>
        <translation>时间尺度</translation>
    </message>
    <message>
        <source>The weight of θ and ln θ beside the other factors. At 1, as in the papers, the model memorises dates and goes astray after them.</source>
        <translation>θ 和 ln θ 相对其他因子的权重。按论文取 1 时，模型会记住日期，此后便出现偏离。</translation>
    </message>
    <message>
        <source>Mode %1 + remainder</source>
        <translation>模态 %1 + 余项</translation>
    </message>
    <message>
        <source>The formula names no point or load. Put names in square brackets, as in [P1] - [P2].</source>
        <translation>公式中没有测点或环境量。请将名称写在方括号内，如 [P1] - [P2]。</translation>
    </message>
    <message>
        <source>A series needs a name.</source>
        <translation>序列必须有名称。</translation>
    </message>
    <message>
        <source>A point, load or group is already called &quot;%1&quot;. Choose another name.</source>
        <translation>已有名为“%1”的测点、环境量或分组。请另取名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the role &quot;%2&quot;, which only one series can have. Give it another role first.</source>
        <translation>“%1”的用途已是“%2”，而该用途只能有一个序列。请先更改其用途。</translation>
    </message>
    <message>
        <source>%1 follows from a formula. Change that, or its sources.</source>
        <translation>%1 由公式算得。请修改公式或其来源。</translation>
    </message>
    <message>
        <source>%1 has %2 readings on that day. Give the time too, as in %3.</source>
        <translation>%1 当天有 %2 个测值。请同时给出时刻，如 %3。</translation>
    </message>
    <message>
        <source>%1 has not come yet. Check the date.</source>
        <translation>%1 尚未到来。请检查日期。</translation>
    </message>
    <message>
        <source>With %1 the record would be longer than %2 years. Check the date.</source>
        <translation>加入 %1 后资料将超过 %2 年。请检查日期。</translation>
    </message>
    <message>
        <source>%1 is a point, not a load.</source>
        <translation>%1 是测点，不是环境量。</translation>
    </message>
    <message>
        <source>%1 was given the role &quot;%2&quot;.</source>
        <translation>%1 的用途已改为“%2”。</translation>
    </message>
    <message>
        <source>%1 was renamed %2.</source>
        <translation>%1 已更名为 %2。</translation>
    </message>
    <message>
        <source>%1 is derived from %2. Delete it first, or change its formula.</source>
        <translation>%1 由 %2 算得。请先删除它或修改其公式。</translation>
    </message>
    <message>
        <source>%1 was deleted, with its %2 readings.</source>
        <translation>已删除 %1 及其 %2 个测值。</translation>
    </message>
    <message>
        <source>%1 was retired from %2.</source>
        <translation>%1 自 %2 起停测。</translation>
    </message>
    <message>
        <source>%1 was returned to service.</source>
        <translation>%1 已恢复观测。</translation>
    </message>
    <message>
        <source>The reading of %1 at %2 was corrected from %4 to %3.</source>
        <translation>%1 在 %2 的测值已由 %4 更正为 %3。</translation>
    </message>
    <message>
        <source>A reading of %1 at %2 was entered: %3.</source>
        <translation>已录入 %1 在 %2 的测值：%3。</translation>
    </message>
    <message>
        <source>Recorded. %1</source>
        <translation>已记录。%1</translation>
    </message>
    <message>
        <source>Withdrawn. %1</source>
        <translation>已撤回。%1</translation>
    </message>
    <message>
        <source>Choose the series to mask.</source>
        <translation>请选择要屏蔽测值的序列。</translation>
    </message>
    <message>
        <source>No mask lies wholly between %1 and %2.</source>
        <translation>%1 至 %2 之间没有完整的屏蔽区间。</translation>
    </message>
    <message>
        <source>%1 cannot be derived from %2, which rests on it.</source>
        <translation>%1 不能由 %2 算得，因为后者依赖于它。</translation>
    </message>
    <message>
        <source>The formula gives no reading. Check that its points were read on the same days, and that it does not divide by zero.</source>
        <translation>该公式得不到任何测值。请检查各测点是否同日观测，以及是否除以零。</translation>
    </message>
    <message>
        <source>%1 was derived as %2.</source>
        <translation>%1 已定义为 %2。</translation>
    </message>
    <message>
        <source>The line names %1 twice.</source>
        <translation>测线中 %1 出现了两次。</translation>
    </message>
    <message>
        <source>A line needs a name and at least two points.</source>
        <translation>测线必须有名称和至少两个测点。</translation>
    </message>
    <message>
        <source>The project has no line &quot;%1&quot;.</source>
        <translation>项目中没有测线“%1”。</translation>
    </message>
    <message>
        <source>An outline needs at least three corners.</source>
        <translation>轮廓至少需要三个角点。</translation>
    </message>
    <message>
        <source>The drawing&apos;s opposite edges must lie at different places.</source>
        <translation>图纸相对的两边不能位于同一位置。</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Chainage and offset</source>
        <translation>桩号与坝轴距</translation>
    </message>
    <message>
        <source>Quantity or direction</source>
        <translation>物理量或方向</translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation>表名</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>Readings common to all points</source>
        <translation>各测点共用的测值</translation>
    </message>
    <message>
        <source>Readings of this month</source>
        <translation>该月的测值</translation>
    </message>
    <message>
        <source>Readings of this day</source>
        <translation>该日的测值</translation>
    </message>
    <message>
        <source>Readings at this time</source>
        <translation>该时刻的测值</translation>
    </message>
    <message>
        <source>Name of the point</source>
        <translation>测点名称</translation>
    </message>
    <message>
        <source>Name of the station</source>
        <translation>测站名称</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Time as 0830 or 8.30</source>
        <translation>时刻（0830 或 8.30）</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>AM or PM</source>
        <translation>上午或下午</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>倒三角形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉形</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字形</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>左箭头</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>右箭头</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>点划线</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>长虚线</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not two numbers.</source>
        <translation>“%1”不是两个数字。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>An outline takes at most %1 corners.</source>
        <translation>轮廓最多可有 %1 个角点。</translation>
    </message>
    <message>
        <source>The outline has no corners. Write two numbers on each line, as in 120.5 415.</source>
        <translation>轮廓没有角点。请每行写两个数字，如 120.5 415。</translation>
    </message>
    <message>
        <source>The loads that the recommended model may read, separated by semicolons. Leave it empty for those that suit the quantity.</source>
        <translation>推荐模型可以使用的环境量，以分号分隔。留空则按监测量自动选择。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>监测项目</translation>
    </message>
    <message>
        <source>The instrument system. Each has a chapter in the annual report.</source>
        <translation>监测项目。每个项目在年度报告中各占一章。</translation>
    </message>
    <message>
        <source>Offset (m)</source>
        <translation>坝轴距 (m)</translation>
    </message>
    <message>
        <source>The distance downstream of the dam&apos;s axis.</source>
        <translation>距坝轴线的距离，向下游为正。</translation>
    </message>
    <message>
        <source>%1 (process %2 of user %3 on %4)</source>
        <translation>%1（%4 上用户 %3 的进程 %2）</translation>
    </message>
    <message>
        <source>a program of user %1</source>
        <translation>用户 %1 的某个程序</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked by %2. Try again when that has finished. If it no longer runs, have its user or an administrator delete &quot;%3&quot;.</source>
        <translation>“%1”已被 %2 锁定。请待其结束后重试。若该程序已不再运行，请其用户或管理员删除“%3”。</translation>
    </message>
    <message>
        <source>The model adopted for %1 reads %2. Withdraw that model first.</source>
        <translation>%1 的监控模型使用了 %2。请先撤回该模型。</translation>
    </message>
    <message>
        <source>A section&apos;s text takes at most %1 bytes.</source>
        <translation>每章文字最多 %1 字节。</translation>
    </message>
    <message>
        <source>Unlikely: it seldom changes by over %1 in such a time. Read it again.</source>
        <translation>测值可疑：这样的间隔内变化很少超过 %1。请复测。</translation>
    </message>
    <message>
        <source>The result was not stored, because %1 was removed or changed meanwhile.</source>
        <translation>结果未保存，因为 %1 在此期间已被删除或修改。</translation>
    </message>
    <message>
        <source>The project has no group &quot;%1&quot;.</source>
        <translation>项目中没有分组“%1”。</translation>
    </message>
    <message>
        <source>The model of %1 was withdrawn.</source>
        <translation>撤销了 %1 的模型。</translation>
    </message>
    <message>
        <source>No model has been adopted for %1.</source>
        <translation>%1 尚未采用模型。</translation>
    </message>
    <message>
        <source>The limits of %1 were changed.</source>
        <translation>修改了 %1 的限值。</translation>
    </message>
    <message>
        <source>Elevation view</source>
        <translation>立视图</translation>
    </message>
    <message>
        <source>Plan view</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>横剖面</translation>
    </message>
    <message>
        <source>Cross-section of %1</source>
        <translation>%1 横剖面</translation>
    </message>
    <message>
        <source>The formula &quot;%1&quot; is not understood.</source>
        <translation>无法理解公式“%1”。</translation>
    </message>
    <message>
        <source>The formula &quot;%1&quot; is not understood at &quot;%2&quot;.</source>
        <translation>无法理解公式“%1”中的“%2”。</translation>
    </message>
    <message>
        <source>%1 Put names in square brackets and write numbers as in 0.5, like this: ([P1] - [P2]) * 0.5.</source>
        <translation>%1请将名称写在方括号内，数字写成 0.5 的形式，例如：([P1] - [P2]) * 0.5。</translation>
    </message>
    <message>
        <source>The formula opens a square bracket before &quot;%1&quot; and never closes it.</source>
        <translation>公式中“%1”之前的方括号没有闭合。</translation>
    </message>
    <message>
        <source>The project has no line &quot;%1&quot;. Choose one of: %2.</source>
        <translation>项目中没有测线“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>取零</translation>
    </message>
    <message>
        <source>Embankment dam</source>
        <translation>土石坝</translation>
    </message>
    <message>
        <source>along the river</source>
        <translation>上下游向</translation>
    </message>
    <message>
        <source>across the river</source>
        <translation>左右岸向</translation>
    </message>
    <message>
        <source>The project has no point or load &quot;%1&quot;. Choose one of: %2.</source>
        <translation>项目中没有测点或环境量“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>The year by instrument system</source>
        <translation>各监测项目年度概况</translation>
    </message>
    <message>
        <source>Read (%)</source>
        <translation>完整率 (%)</translation>
    </message>
    <message>
        <source>New records</source>
        <translation>超历史极值</translation>
    </message>
    <message>
        <source>Accelerating</source>
        <translation>时效加速</translation>
    </message>
    <message>
        <source>With alerts</source>
        <translation>有报警</translation>
    </message>
    <message>
        <source>The instruments</source>
        <translation>监测仪器</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>监测量</translation>
    </message>
    <message>
        <source>Type: %1.</source>
        <translation>坝型：%1。</translation>
    </message>
    <message>
        <source>Its base lies at %1 m.</source>
        <translation>坝基高程 %1 m。</translation>
    </message>
    <message>
        <source>The readings begin on %1.</source>
        <translation>监测资料始于 %1。</translation>
    </message>
    <message>
        <source>%1 was first read on %2.</source>
        <translation>%1 于 %2 始测。</translation>
    </message>
    <message>
        <source>Derived points</source>
        <translation>计算测点</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>The project has no loads.</source>
        <translation>项目中没有环境量。</translation>
    </message>
    <message>
        <source>The loads in %1</source>
        <translation>%1 年环境量过程线</translation>
    </message>
    <message>
        <source>The loads over the whole record</source>
        <translation>历年环境量过程线</translation>
    </message>
    <message>
        <source>The alerts of %1, and what was done</source>
        <translation>%1 年的报警及处理情况</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>处理情况</translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation>%1 年大事记</translation>
    </message>
    <message>
        <source>It concerns</source>
        <translation>涉及对象</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>事件内容</translation>
    </message>
    <message>
        <source>Masks and sensor replacements in force: %1, of which in %2: %3.</source>
        <translation>现有屏蔽和仪器更换记录 %1 项，其中 %2 年 %3 项。</translation>
    </message>
    <message>
        <source>Readings of the year that were corrected: %1.</source>
        <translation>本年度更正测值 %1 个。</translation>
    </message>
    <message>
        <source>The project keeps every imported value.</source>
        <translation>所有导入的原始测值均保留在项目中。</translation>
    </message>
    <message>
        <source>%1 has zeros from %2 that look like placeholders, and are not masked.</source>
        <translation>%1 自 %2 起有疑似占位的零值，尚未屏蔽。</translation>
    </message>
    <message>
        <source>Masks and sensor replacements</source>
        <translation>测值屏蔽与仪器更换</translation>
    </message>
    <message>
        <source>The engineer&apos;s assessment of the dam&apos;s safety, and the recommendations, are still to be written here.</source>
        <translation>工程师对大坝安全状况的评价及建议，尚待在此填写。</translation>
    </message>
    <message>
        <source>Each model is fitted by least squares on all the point&apos;s readings up to the end of %1.</source>
        <translation>各模型均以该测点截至 %1 年底的全部测值按最小二乘法拟合。</translation>
    </message>
    <message>
        <source>H is the reservoir level above the base, T the air temperature, Hd the tailwater level and P the rainfall. A range of days in brackets, as in T(3–7), is the mean over those days before the reading.</source>
        <translation>H 为坝基以上的水深，T 为气温，Hd 为下游水位，P 为降雨量。括号内的天数范围，如 T(3–7)，表示观测日前这些天的平均值。</translation>
    </message>
    <message>
        <source>t counts days from day 1, θ = t / 100 and s = 2πt / 365.25.</source>
        <translation>t 为自起算日（第 1 天）起的天数，θ = t / 100，s = 2πt / 365.25。</translation>
    </message>
    <message>
        <source>All figures use each day&apos;s value, without masked readings and with the offsets of replaced sensors taken off. No reading after the year plays a part.</source>
        <translation>所有数据均采用日值，不含已屏蔽的测值，并已扣除更换仪器的偏移量。本年度以后的测值不参与计算。</translation>
    </message>
    <message>
        <source>A round counts as missed where a gap is half as long again as the point&apos;s usual interval about then.</source>
        <translation>观测间隔达到该测点当时常规间隔的 1.5 倍时，计为缺测。</translation>
    </message>
    <message>
        <source>The trend of a time effect compares the last two months of the readings, less their reversible components, with the same two months a year earlier.</source>
        <translation>时效趋势的判别方法：将扣除可逆分量后最近两个月的测值，与一年前同期的测值比较。</translation>
    </message>
    <message>
        <source>It is accelerating if that change exceeds those of the four years before at the 99.8% level, and converging if it falls short of those of the first half of the record at the 95% level.</source>
        <translation>该变化量在 99.8% 置信水平上大于此前四年的年变化量时判为加速；在 95% 置信水平上小于资料前半段的年变化量时判为收敛。</translation>
    </message>
    <message>
        <source>Model &quot;%1&quot;</source>
        <translation>模型“%1”</translation>
    </message>
    <message>
        <source>Points: %1. %2</source>
        <translation>测点数：%1。%2</translation>
    </message>
    <message>
        <source>Changes made to the record since the start of %1</source>
        <translation>%1 年初以来对资料所作的修改</translation>
    </message>
    <message>
        <source>For review: this text was written for %1.</source>
        <translation>待复核：以下文字是为 %1 年撰写的。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>The dam and its instruments</source>
        <translation>工程及监测仪器概况</translation>
    </message>
    <message>
        <source>The year&apos;s loads</source>
        <translation>环境量</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>异常情况及处理</translation>
    </message>
    <message>
        <source>Corrections of the data</source>
        <translation>资料修正</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>%1: annual monitoring report for %2</source>
        <translation>%1 %2 年度安全监测资料分析报告</translation>
    </message>
    <message>
        <source>The statistical models</source>
        <translation>统计模型</translation>
    </message>
    <message>
        <source>Methods, and how to repeat this report</source>
        <translation>方法及报告的复现</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 more are not listed here.</source>
        <translation>另有 %1 项未列出。</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编写</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>校核</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Points in alert: %1. Incidents: %2, of which new: %3.</source>
        <translation>报警测点 %1 个。异常事件 %2 起，其中新增 %3 起。</translation>
    </message>
    <message>
        <source>The dam is not being watched: no model is adopted, and no limit is set.</source>
        <translation>大坝未处于监控之下：未采用任何模型，也未设置监控指标。</translation>
    </message>
    <message>
        <source>Every point in service has a recent reading, and no alert stands.</source>
        <translation>所有在用测点均有近期测值，无报警。</translation>
    </message>
    <message>
        <source>No alert stands, but some points are not being watched.</source>
        <translation>无报警，但部分测点未处于监控之下。</translation>
    </message>
    <message>
        <source>Readings due by %1</source>
        <translation>%1 前应测的测点</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>上次观测</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>应测日期</translation>
    </message>
    <message>
        <source>Days overdue</source>
        <translation>逾期天数</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1 个</translation>
    </message>
    <message>
        <source>%1: weekly bulletin</source>
        <translation>%1 安全监测周报</translation>
    </message>
    <message>
        <source>As of %1. The latest reading is of %2.</source>
        <translation>截至 %1。最新测值日期为 %2。</translation>
    </message>
    <message>
        <source>No reading is due within a week.</source>
        <translation>一周内没有应测的测点。</translation>
    </message>
    <message>
        <source>In %1, each point has periods that fit its own span; these are the joint ones.</source>
        <translation>%1 中各测点按自身的资料年限划分时段；表中为总体时段。</translation>
    </message>
    <message>
        <source>Annual report</source>
        <translation>年度报告</translation>
    </message>
    <message>
        <source>Weekly bulletin</source>
        <translation>周报</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>专题分析</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>其他测点</translation>
    </message>
    <message>
        <source>%1: where the points are</source>
        <translation>%1测点布置</translation>
    </message>
    <message>
        <source>The components of %1</source>
        <translation>%1 各分量过程线</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>测点 %1</translation>
    </message>
    <message>
        <source>Time effect: %1.</source>
        <translation>时效分量：%1。</translation>
    </message>
    <message>
        <source>Process lines and profiles</source>
        <translation>过程线与分布图</translation>
    </message>
    <message>
        <source>Characteristic values</source>
        <translation>特征值</translation>
    </message>
    <message>
        <source>Models and components</source>
        <translation>模型与分量</translation>
    </message>
    <message>
        <source>Of the %1 points with something to show, the first %2 follow.</source>
        <translation>需要关注的测点共 %1 个，以下列出前 %2 个。</translation>
    </message>
    <message>
        <source>Suggested faults that were rejected</source>
        <translation>已驳回的异常建议</translation>
    </message>
    <message>
        <source>These points have too few readings, or loads, for a model: %1.</source>
        <translation>下列测点的测值或环境量过少，无法建模：%1。</translation>
    </message>
    <message>
        <source>Fitting the statistical models</source>
        <translation>正在拟合统计模型</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1: the highest reading was %2, at %3 on %4, and the lowest %5, at %6 on %7.</source>
        <translation>%1：最大值 %2（%3，%4），最小值 %5（%6，%7）。</translation>
    </message>
    <message>
        <source>The widest range within the year was %1, at %2.</source>
        <translation>最大年变幅 %1，出现在 %2。</translation>
    </message>
    <message>
        <source>Points read in %1: %2, on %3% of the rounds that were due.</source>
        <translation>%1 年共观测 %2 个测点，测次完整率 %3%。</translation>
    </message>
    <message>
        <source>Read on under 90% of their rounds: %1.</source>
        <translation>完整率低于 90% 的测点：%1。</translation>
    </message>
    <message>
        <source>Not read at all, though not retired: %1.</source>
        <translation>未停测但全年无测值的测点：%1。</translation>
    </message>
    <message>
        <source>%1: not read in %2.</source>
        <translation>%1：%2 年无测值。</translation>
    </message>
    <message>
        <source>%1: %2 in all, and at most %3 in a day, on %4.</source>
        <translation>%1：全年合计 %2，最大日值 %3（%4）。</translation>
    </message>
    <message>
        <source>Its maximum is the highest on record; before, it was %1 on %2.</source>
        <translation>其最高值为历史最高；此前最高为 %1（%2）。</translation>
    </message>
    <message>
        <source>Its minimum is the lowest on record; before, it was %1 on %2.</source>
        <translation>其最低值为历史最低；此前最低为 %1（%2）。</translation>
    </message>
    <message>
        <source>There are no earlier years to compare with.</source>
        <translation>没有可供比较的历年资料。</translation>
    </message>
    <message>
        <source>No point passed an extreme of its earlier years.</source>
        <translation>没有测点超过历史极值。</translation>
    </message>
    <message>
        <source>Points that passed an extreme of their earlier years: %1 of %2.</source>
        <translation>%2 个测点中有 %1 个超过历史极值。</translation>
    </message>
    <message>
        <source>New highs: %1.</source>
        <translation>超过历史最大值：%1。</translation>
    </message>
    <message>
        <source>New lows: %1.</source>
        <translation>低于历史最小值：%1。</translation>
    </message>
    <message>
        <source>None of these points could be modelled.</source>
        <translation>这些测点均无法建模。</translation>
    </message>
    <message>
        <source>The models&apos; multiple correlation R lies between %1 and %2.</source>
        <translation>各模型的复相关系数 R 介于 %1 与 %2 之间。</translation>
    </message>
    <message>
        <source>The largest component, on average, is &quot;%1&quot;, with %2% of the yearly amplitudes.</source>
        <translation>平均而言，最大的分量是“%1”，占年变幅的 %2%。</translation>
    </message>
    <message>
        <source>R is below 0.8, so the components say little, at %1.</source>
        <translation>%1 的 R 低于 0.8，其分量的参考价值有限。</translation>
    </message>
    <message>
        <source>The readings span too few years to judge a time effect.</source>
        <translation>资料年限过短，无法判别时效趋势。</translation>
    </message>
    <message>
        <source>Points whose time effect is steady: %1; converging: %2; accelerating: %3.</source>
        <translation>时效分量平稳的测点 %1 个，收敛的 %2 个，加速的 %3 个。</translation>
    </message>
    <message>
        <source>It accelerates at %1.</source>
        <translation>时效加速的测点：%1。</translation>
    </message>
    <message>
        <source>%1 (positive: %2)</source>
        <translation>%1（以%2为正）</translation>
    </message>
    <message>
        <source>%1 changed by %2 in the year beyond what its loads explain; until then, by %3 a year.</source>
        <translation>扣除环境量的影响后，%1 本年度变化 %2，此前为每年 %3。</translation>
    </message>
    <message>
        <source>No adopted model or limit watched the readings of %1, so there are no alerts to report.</source>
        <translation>%1 年的测值未受监控模型或监控指标的监控，故无报警记录。</translation>
    </message>
    <message>
        <source>Surveillance raised no alert in %1.</source>
        <translation>%1 年监控未发出报警。</translation>
    </message>
    <message>
        <source>Surveillance had alerts in %1 at %2.</source>
        <translation>%1 年发生报警的测点：%2。</translation>
    </message>
    <message>
        <source>It judged only the readings from %1 on.</source>
        <translation>监控仅评判了 %1 起的测值。</translation>
    </message>
    <message>
        <source>Not being watched on %1: %2.</source>
        <translation>%1 未处于监控之下的测点：%2。</translation>
    </message>
    <message>
        <source>The arch-dam paper&apos;s M0 to M13</source>
        <translation>拱坝论文的 M0 至 M13</translation>
    </message>
    <message>
        <source>The gravity-dam paper&apos;s four models</source>
        <translation>重力坝论文的四种模型</translation>
    </message>
    <message>
        <source>Each stage of one recipe switched off</source>
        <translation>逐一去掉一个方案的各环节</translation>
    </message>
    <message>
        <source>An ablation takes from 1 to %1 seeds, and at least 1 year.</source>
        <translation>消融试验需要 1 至 %1 个随机种子，且至少 1 年。</translation>
    </message>
    <message>
        <source>This recipe has no stage to switch off. Choose one such as m0.</source>
        <translation>此方案没有可去掉的环节。请选择 m0 之类的方案。</translation>
    </message>
    <message>
        <source>A back-test needs two years of readings before a New Year, and five readings after it. These points lack them: %1.</source>
        <translation>回测要求某年年初之前有两年测值、之后有五个测值。以下测点不满足：%1。</translation>
    </message>
    <message>
        <source>%1 could not be tested from %2. %3</source>
        <translation>%1 无法自 %2 起检验。%3</translation>
    </message>
    <message>
        <source>A run on these dates tells why for %1.</source>
        <translation>按这些日期计算一次即可得知 %1 的原因。</translation>
    </message>
    <message>
        <source>A back-test needs at least one recipe and one point.</source>
        <translation>回测至少需要一个方案和一个测点。</translation>
    </message>
    <message>
        <source>A back-test takes at least 1 year, and forecasts 1 to %1 years ahead.</source>
        <translation>回测至少检验 1 年，预见期为 1 至 %1 年。</translation>
    </message>
    <message>
        <source>Forecasting %1</source>
        <translation>正在预测 %1 年</translation>
    </message>
    <message>
        <source>Nothing could be back-tested. %1</source>
        <translation>没有可回测的内容。%1</translation>
    </message>
    <message>
        <source>Months ahead</source>
        <translation>预见月数</translation>
    </message>
    <message>
        <source>The project has no readings of %1. Choose a year from %2 to %3.</source>
        <translation>项目中没有 %1 年的测值。请选择 %2 至 %3 年之间的年份。</translation>
    </message>
    <message>
        <source>converging</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>accelerating</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Time effect</source>
        <translation>时效分量</translation>
    </message>
    <message>
        <source>The readings have been edited since this run was trained. Train it again to see its equation.</source>
        <translation>本次计算之后测值已被修改。请重新训练后再查看方程。</translation>
    </message>
    <message>
        <source>Points: %1. Test periods: %2. Seeds: %3.</source>
        <translation>测点：%1。测试期：%2。随机种子：%3。</translation>
    </message>
    <message>
        <source>Geometric means, with 95% intervals over the points and periods. Points that move together make an interval too narrow.</source>
        <translation>几何平均值，95% 区间按测点和测试期计算。测点同步变化会使区间偏窄。</translation>
    </message>
    <message>
        <source>Geometric means, with 95% intervals over the seeds alone.</source>
        <translation>几何平均值，95% 区间仅按随机种子计算。</translation>
    </message>
    <message>
        <source>One point, period and seed give no interval.</source>
        <translation>只有一个测点、测试期和随机种子，无法给出区间。</translation>
    </message>
    <message>
        <source>None of the chosen runs was tested. Choose other runs.</source>
        <translation>所选计算均未经测试。请选择其他计算。</translation>
    </message>
    <message>
        <source>Another tool&apos;s predictions</source>
        <translation>其他工具的预测值</translation>
    </message>
    <message>
        <source>%1 was read on none of the days that are predicted from %2 on. Check the file&apos;s dates.</source>
        <translation>自 %2 起有预测值的日期中，%1 均无测值。请检查文件中的日期。</translation>
    </message>
    <message>
        <source>Imported from another tool. Plumbline cannot tell whether that tool saw the test readings.</source>
        <translation>从其他工具导入。Plumbline 无法判断该工具是否见过测试期测值。</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; has no effect, since no tuner searches it.</source>
        <translation>没有寻优算法搜索“%1”，其范围不起作用。</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; must run from a lower value to a higher one.</source>
        <translation>“%1”的范围必须从较小值到较大值。</translation>
    </message>
    <message>
        <source>Named points</source>
        <translation>指定测点</translation>
    </message>
    <message>
        <source>This run holds another tool&apos;s predictions, so it cannot be trained here.</source>
        <translation>此计算只含其他工具的预测值，无法在此训练。</translation>
    </message>
    <message>
        <source>The recipe&apos;s neighbours are named points, but it names none. List them under &quot;named&quot;.</source>
        <translation>方案的相邻测点为指定测点，但未指定任何测点。请在“named”中列出。</translation>
    </message>
    <message>
        <source>The Gaussian process builds its own terms. Remove yours, or choose another regressor.</source>
        <translation>高斯过程自行构造因子项。请删除自定义项，或另选回归器。</translation>
    </message>
    <message>
        <source>Other points whose readings of the same day help to predict this one. They follow a zone that drifts, so such a model checks an instrument, not the dam.</source>
        <translation>用其当天测值帮助预测本测点的其他测点。它们会随整个分区一起漂移，因此这类模型校核的是仪器，而不是大坝。</translation>
    </message>
    <message>
        <source>The points that serve as neighbours, separated by semicolons.</source>
        <translation>作为相邻测点的测点，以分号分隔。</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>排除的测点</translation>
    </message>
    <message>
        <source>Points that never serve as neighbours, separated by semicolons.</source>
        <translation>不作为相邻测点的测点，以分号分隔。</translation>
    </message>
    <message>
        <source>Split the readings into slow and fast modes, and fit a model to each.</source>
        <translation>将测值分解为快慢不同的模态，并分别建模。</translation>
    </message>
    <message>
        <source>The largest number of modes, up to 12.</source>
        <translation>模态数的上限，最多为 12。</translation>
    </message>
    <message>
        <source>Penalty α</source>
        <translation>惩罚因子 α</translation>
    </message>
    <message>
        <source>Larger values give narrower modes. Near a million the yearly cycle parts from the trend.</source>
        <translation>取值越大，模态带宽越窄。接近一百万时，年周期与趋势相互分离。</translation>
    </message>
    <message>
        <source>Split neighbours</source>
        <translation>分解邻点</translation>
    </message>
    <message>
        <source>Give each mode the same mode of its neighbours, not their whole readings.</source>
        <translation>各模态使用相邻测点的同一模态，而不是其完整测值。</translation>
    </message>
    <message>
        <source>How the reservoir level, the temperature and the dam&apos;s age enter the model. HST uses the seasons, and HSTT adds the filtered air temperature. HTT, HTAT and HTHT use its means over 30 days, 180 days or the point&apos;s own lag. Delayed filters the level and the air, and All loads every load that suits the point.</source>
        <translation>库水位、温度和时效进入模型的方式。HST 采用季节项，HSTT 再加入滤波后的气温。HTT、HTAT 和 HTHT 分别采用 30 天、180 天或测点自身滞后期内的分段平均气温。“滞后因子”对水位和气温滤波，“全部环境量”对适用于该测点的所有环境量滤波。</translation>
    </message>
    <message>
        <source>The days of air temperature that HTHT reads, up to 180. By default each point&apos;s own lag.</source>
        <translation>HTHT 读取的气温天数，最多 180。默认为各测点自身的滞后。</translation>
    </message>
    <message>
        <source>Own terms</source>
        <translation>自定义项</translation>
    </message>
    <message>
        <source>Further factors as formulas, separated by semicolons, such as [H] * sin(s); exp(-t / 365). A name in brackets is a factor or a load, t counts days, and s is the season.</source>
        <translation>以公式给出的附加因子，以分号分隔，如 [H] * sin(s); exp(-t / 365)。方括号内为因子或环境量的名称，t 为天数，s 为季节角。</translation>
    </message>
    <message>
        <source>Use the point&apos;s previous reading. That forecasts well, but follows a fault too.</source>
        <translation>使用测点的前一测值。预报效果好，但也会跟随异常。</translation>
    </message>
    <message>
        <source>Rank the factors, and keep as many of the best as lower the validation error.</source>
        <translation>对因子排序，并保留能降低验证误差的前若干个。</translation>
    </message>
    <message>
        <source>Ticked factors</source>
        <translation>勾选的因子</translation>
    </message>
    <message>
        <source>Factors were ticked on the Factors page. Leave the choice to the screening again.</source>
        <translation>已在“因子”页勾选了因子。清除后重新由筛选决定。</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>外推保护</translation>
    </message>
    <message>
        <source>A ridge regression takes the linear part of the response, and the regressor learns only what it leaves. Neither paper has one. Without it the regressor cannot follow drift or new extremes, and cannot be adopted.</source>
        <translation>岭回归承担响应的线性部分，回归器只学习其余部分。两篇论文均无此环节。没有它，回归器无法跟随时效和新的极值，也不能用于监控。</translation>
    </message>
    <message>
        <source>The kind of model that turns the factors into a prediction.</source>
        <translation>由因子得出预测值的模型类型。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>网络层</translation>
    </message>
    <message>
        <source>From the input on, separated by semicolons: conv filters=32 width=3 dilation=1; gru or lstm units=32 directions=1; attention; transformer units=32 heads=4; dense units=32; dropout rate=0.1.</source>
        <translation>自输入起依次列出，以分号分隔：conv filters=32 width=3 dilation=1；gru 或 lstm units=32 directions=1；attention；transformer units=32 heads=4；dense units=32；dropout rate=0.1。</translation>
    </message>
    <message>
        <source>Search for the regressor&apos;s best settings on the validation period.</source>
        <translation>在验证期上搜索回归器的最优设置。</translation>
    </message>
    <message>
        <source>Joint fit</source>
        <translation>联合拟合</translation>
    </message>
    <message>
        <source>Fit all the chosen points in one model, so that each learns from the others.</source>
        <translation>用一个模型拟合全部所选测点，使其相互借鉴。</translation>
    </message>
    <message>
        <source>Searched from %1 to %2</source>
        <translation>搜索范围 %1 至 %2</translation>
    </message>
    <message>
        <source>The model reads %1, which the project no longer has for its calibration period. Train it again.</source>
        <translation>模型需要 %1，但项目中已没有其率定期的资料。请重新训练。</translation>
    </message>
    <message>
        <source>Response curves need a causal run that reads the loads alone, such as one of the recipe &quot;recommended&quot;.</source>
        <translation>响应曲线需要仅依据环境量的因果计算，例如方案“recommended”的计算。</translation>
    </message>
    <message>
        <source>July</source>
        <translation>七月</translation>
    </message>
    <message>
        <source>Coldest season, %1 °C</source>
        <translation>最冷季节，%1 °C</translation>
    </message>
    <message>
        <source>Warmest season, %1 °C</source>
        <translation>最热季节，%1 °C</translation>
    </message>
    <message>
        <source>As the year warms</source>
        <translation>升温期</translation>
    </message>
    <message>
        <source>As the year cools</source>
        <translation>降温期</translation>
    </message>
    <message>
        <source>Through the year</source>
        <translation>全年</translation>
    </message>
    <message>
        <source>A network was still improving when it reached its cap of %1 epochs. A higher &quot;net.epochs&quot; may do better.</source>
        <translation>某个网络达到 %1 轮的上限时仍在改善。增大“net.epochs”可能更好。</translation>
    </message>
    <message>
        <source>A model reads at most %1 loads, and the later ones are left out. Choose each point&apos;s loads.</source>
        <translation>一个模型最多使用 %1 个环境量，其余的未予采用。请为各测点选择环境量。</translation>
    </message>
    <message>
        <source>The load %1 is left out where it is missing for much of the calibration period, or at its end.</source>
        <translation>环境量 %1 在率定期内缺测较多或期末缺测，相应测点未予采用。</translation>
    </message>
    <message>
        <source>The reservoir&apos;s season hides the temperature lag, so HTHT keeps all 180 days. Set &quot;lag&quot; to cut it.</source>
        <translation>库水位的季节变化掩盖了温度滞后，因此 HTHT 保留全部 180 天。可设置“lag”来截断。</translation>
    </message>
    <message>
        <source>The project has no reservoir level, so the model has no hydrostatic part. If the level was measured, import it, naming its column as the level.</source>
        <translation>项目中没有库水位，因此模型不含水压分量。若有水位观测，请导入并将该列指定为水位。</translation>
    </message>
    <message>
        <source>As published, the zones are found on the raw readings of the whole record, without removing their means.</source>
        <translation>按论文做法，分区基于全部记录的原始测值，未去除均值。</translation>
    </message>
    <message>
        <source>This run&apos;s zones differ from the map&apos;s. One of them is: %1.</source>
        <translation>此计算的分区与测点图不同。其中一个分区为：%1。</translation>
    </message>
    <message>
        <source>None of the named neighbours was read with %1, or they only repeat it. Name other points.</source>
        <translation>指定的相邻测点均未与 %1 同期观测，或只是它的重复。请指定其他测点。</translation>
    </message>
    <message>
        <source>The tuned &quot;%1&quot; lies at the bottom of its range, %2 to %3. A wider range may do better.</source>
        <translation>寻优得到的“%1”位于其范围 %2 至 %3 的下端。扩大范围可能更好。</translation>
    </message>
    <message>
        <source>The tuned &quot;%1&quot; lies at the top of its range, %2 to %3. A wider range may do better.</source>
        <translation>寻优得到的“%1”位于其范围 %2 至 %3 的上端。扩大范围可能更好。</translation>
    </message>
    <message>
        <source>The reservoir&apos;s season has shifted or mirrored the plain match, so read the adjusted lag, for: %1.</source>
        <translation>库水位的季节变化使原始匹配发生偏移或镜像，以下测点请看校正后的滞后：%1。</translation>
    </message>
    <message>
        <source>A run fits the last mode and the remainder together, as &quot;Mode %1 + remainder&quot;.</source>
        <translation>计算时把最后一个模态与余项一起拟合，称为“模态 %1 + 余项”。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>算例数</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>最差算例</translation>
    </message>
    <message>
        <source>Beats HST (%)</source>
        <translation>优于 HST（%）</translation>
    </message>
    <message>
        <source>A case is one point, calibrated up to a New Year and forecast from there. The RMSE over HST&apos;s is the geometric mean of the cases.</source>
        <translation>一个算例是指一个测点率定至某年年初并由此向后预测。RMSE 与 HST 之比取各算例的几何平均。</translation>
    </message>
    <message>
        <source>The recipes see different inputs, so there is no overall winner.</source>
        <translation>各方案的输入不同，因此不评总体优劣。</translation>
    </message>
    <message>
        <source>RMSE over HST&apos;s, by year</source>
        <translation>RMSE 与 HST 之比（按年份）</translation>
    </message>
    <message>
        <source>RMSE over HST&apos;s, by point</source>
        <translation>RMSE 与 HST 之比（按测点）</translation>
    </message>
    <message>
        <source>RMSE over HST&apos;s, by months ahead</source>
        <translation>RMSE 与 HST 之比（按预见月数）</translation>
    </message>
    <message>
        <source>A day&apos;s value</source>
        <translation>日值</translation>
    </message>
    <message>
        <source>Days not read</source>
        <translation>未观测日</translation>
    </message>
    <message>
        <source>First</source>
        <translation>始测</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Instrument lines</source>
        <translation>测线</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>测线</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Points, in order</source>
        <translation>测点（按顺序）</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Corrected readings</source>
        <translation>更正的测值</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>更正值</translation>
    </message>
    <message>
        <source>Changes to the record</source>
        <translation>资料修改记录</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Suggested faults</source>
        <translation>疑似异常</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>至 %1</translation>
    </message>
    <message>
        <source>Mean test scores across the points</source>
        <translation>各测点测试评分的平均值</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Mean RMSE</source>
        <translation>平均 RMSE</translation>
    </message>
    <message>
        <source>An HDF5 file cannot be saved as &quot;%1&quot;. End the name in .h5.</source>
        <translation>HDF5 文件不能保存为“%1”。请以 .h5 结尾。</translation>
    </message>
    <message>
        <source>t counts days from 1 on %1, θ = t / 100 and s = 2πt / 365.25.</source>
        <translation>t 为天数，%1 为第 1 天；θ = t / 100，s = 2πt / 365.25。</translation>
    </message>
    <message>
        <source>H is the reservoir level less %1 m; %2</source>
        <translation>H 为库水位减去 %1 m；%2</translation>
    </message>
    <message>
        <source>Each residual follows the last (ρ = %1), so the standard errors are about %2 times too small, and F too large.</source>
        <translation>残差存在自相关（ρ = %1），实际标准误差约为所列值的 %2 倍，F 值也偏大。</translation>
    </message>
    <message>
        <source>%1, %2 ± %3 a year</source>
        <translation>%1，每年 %2 ± %3</translation>
    </message>
    <message>
        <source>%1, %2 ± %3 %4 a year</source>
        <translation>%1，每年 %2 ± %3 %4</translation>
    </message>
    <message>
        <source>The equation of %1</source>
        <translation>%1 的回归方程</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>成因</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准误差</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常数项</translation>
    </message>
    <message>
        <source>R = %1, S = %2 %3 and F = %4, from %5 readings between %6 and %7.</source>
        <translation>R = %1，S = %2 %3，F = %4；采用 %6 至 %7 的 %5 个测值。</translation>
    </message>
    <message>
        <source>How well the statistical models fit</source>
        <translation>统计模型的拟合精度</translation>
    </message>
    <message>
        <source>Errors too small by</source>
        <translation>标准误差修正倍数</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 倍</translation>
    </message>
    <message>
        <source>R is the multiple correlation, S the standard error of the regression, and ρ the correlation of each residual with the next, which makes the coefficients&apos; standard errors too small.</source>
        <translation>R 为复相关系数，S 为剩余标准差，ρ 为相邻残差的相关系数；残差自相关使系数的标准误差偏小。</translation>
    </message>
    <message>
        <source>Yearly amplitude and share of each component</source>
        <translation>各分量的年变幅及占比</translation>
    </message>
    <message>
        <source>Trend of the time effect</source>
        <translation>时效趋势</translation>
    </message>
    <message>
        <source>too few years</source>
        <translation>年限不足</translation>
    </message>
    <message>
        <source>An amplitude is the component&apos;s range within the year. The trend is the year&apos;s change in the readings less their reversible components, with its 95% interval.</source>
        <translation>年变幅为分量在年内的极差。趋势为扣除可逆分量后测值的年变化量，并给出 95% 置信区间。</translation>
    </message>
    <message>
        <source>The equations, with standard errors in square brackets</source>
        <translation>回归方程（方括号内为标准误差）</translation>
    </message>
    <message>
        <source>Day 1</source>
        <translation>起算日</translation>
    </message>
    <message>
        <source>Base (m)</source>
        <translation>基准高程 (m)</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>This run has neither an equation nor components. The recipes hst and stepwise have both, and recommended has components.</source>
        <translation>本次计算既无方程也无分量。方案 hst 和 stepwise 两者都有，recommended 有分量。</translation>
    </message>
    <message>
        <source>At %1 the guard&apos;s ridge gives %2% of the test prediction&apos;s variance, and the regressor %3%. The ridge&apos;s part alone has an RMSE of %4.</source>
        <translation>在 %1，外推保护的岭回归贡献测试期预测方差的 %2%，回归器贡献 %3%。岭回归部分单独的 RMSE 为 %4。</translation>
    </message>
    <message>
        <source>Run %1 (%2), tested on each point&apos;s last fifth</source>
        <translation>计算 %1（%2），以各测点最后五分之一的测值检验</translation>
    </message>
    <message>
        <source>%1 (edge)</source>
        <translation>%1（边界）</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>测试 RMSE</translation>
    </message>
    <message>
        <source>The test error is lowest with the first %1.</source>
        <translation>取前 %1 个时测试误差最小。</translation>
    </message>
    <message>
        <source>The workbook could not be made whole. Check that the disk with the temporary folder, %1, has room.</source>
        <translation>工作簿未能完整生成。请检查临时文件夹 %1 所在的磁盘是否还有空间。</translation>
    </message>
    <message>
        <source>A sheet takes %1 rows, and this table has %2. Export it as CSV.</source>
        <translation>一张工作表最多 %1 行，而此表有 %2 行。请导出为 CSV。</translation>
    </message>
    <message>
        <source>A workbook cannot be saved as &quot;%1&quot;. End the name in .xlsx.</source>
        <translation>工作簿不能保存为“%1”。请以 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>%1, grade %2</source>
        <translation>%1，%2 级</translation>
    </message>
    <message>
        <source>What needs a look on %1</source>
        <translation>%1 需要查看的情况</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>查看情况</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Alerts since the watch began</source>
        <translation>监控开始以来的报警</translation>
    </message>
    <message>
        <source>Adopted models</source>
        <translation>已采用的模型</translation>
    </message>
    <message>
        <source>First model until</source>
        <translation>首个模型率定至</translation>
    </message>
    <message>
        <source>Warning indices</source>
        <translation>监控指标</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>%1 级下限</translation>
    </message>
    <message>
        <source>Upper %1</source>
        <translation>%1 级上限</translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation>%1 级速率</translation>
    </message>
    <message>
        <source>Grade 1 is the mildest, and grade 3 the gravest. A rate is a change in a day, either way.</source>
        <translation>1 级最轻，3 级最重。速率指一天内的变化量，不分方向。</translation>
    </message>
    <message>
        <source>Accepted as normal when a model was adopted, by this day.</source>
        <translation>在此日之前采用模型时已接受为正常。</translation>
    </message>
    <message>
        <source>Expected on %1</source>
        <translation>%1 的预期值</translation>
    </message>
    <message>
        <source>%1; %2: %3 %4</source>
        <translation>%1；%2：%3 %4</translation>
    </message>
    <message>
        <source>New high and low</source>
        <translation>新高、新低</translation>
    </message>
    <message>
        <source>New high</source>
        <translation>新高</translation>
    </message>
    <message>
        <source>New low</source>
        <translation>新低</translation>
    </message>
    <message>
        <source>Each day&apos;s value, without masked readings and with the offsets of replaced sensors taken off.</source>
        <translation>采用日值，不含已屏蔽的测值，并已扣除更换仪器的偏移量。</translation>
    </message>
    <message>
        <source>Characteristic values of %1</source>
        <translation>%1 年特征值</translation>
    </message>
    <message>
        <source>Level (m)</source>
        <translation>水位 (m)</translation>
    </message>
    <message>
        <source>Air (°C)</source>
        <translation>气温 (°C)</translation>
    </message>
    <message>
        <source>Max.</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Min.</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Earlier max.</source>
        <translation>历史最大</translation>
    </message>
    <message>
        <source>Earlier min.</source>
        <translation>历史最小</translation>
    </message>
    <message>
        <source>New record</source>
        <translation>超历史极值</translation>
    </message>
    <message>
        <source>Another tool&apos;s predictions hold no model, so they cannot be adopted.</source>
        <translation>其他工具的预测值不含模型，不能用于监控。</translation>
    </message>
    <message>
        <source>The recipe &quot;%1&quot; cannot follow drift or new extremes of the loads by itself. Train it with the ridge guard (guard=ridge), and adopt that run.</source>
        <translation>方案“%1”自身无法跟随时效或环境量的新极值。请加岭回归外推保护（guard=ridge）训练，再采用该计算。</translation>
    </message>
    <message>
        <source>Its sensor seems stuck: it has repeated exactly %1 since %2.</source>
        <translation>传感器疑似卡滞：自 %2 起测值一直为 %1。</translation>
    </message>
    <message>
        <source>The point has left its model meanwhile, and cannot be judged by it until that is put right.</source>
        <translation>其间该测点偏离了模型，在问题解决前无法用模型判别。</translation>
    </message>
    <message>
        <source>Its readings since %1 cannot be judged by its model, because loads are missing: %2. Import them.</source>
        <translation>自 %1 起的测值无法用模型判别，因为缺少环境量：%2。请导入。</translation>
    </message>
    <message>
        <source>It has no model, and is watched by its own history: it has ranged from %1 to %2, and read %3 on %4.</source>
        <translation>没有模型，按其历史测值监控：历史范围为 %1 至 %2，%4 的测值为 %3。</translation>
    </message>
    <message>
        <source>It has no model and few readings, and is watched by its limits alone.</source>
        <translation>没有模型且测值很少，仅按限值监控。</translation>
    </message>
    <message>
        <source>It is not watched: it has no model, no limit, and only %1 of the %2 readings that its own history needs. Give it a limit.</source>
        <translation>未受监控：没有模型，没有限值，且只有 %1 个测值，而按历史监控需要 %2 个。请为其设定限值。</translation>
    </message>
    <message>
        <source>%1 over the last weeks</source>
        <translation>近几周的%1</translation>
    </message>
    <message>
        <source>%1: a record high of %2 on %3, where the model has seen %4 at most.</source>
        <translation>%1：%3 创新高 %2，而模型见过的最高值为 %4。</translation>
    </message>
    <message>
        <source>%1: a record low of %2 on %3, where the model has seen %4 at least.</source>
        <translation>%1：%3 创新低 %2，而模型见过的最低值为 %4。</translation>
    </message>
    <message>
        <source>Further alerts of this point: %1.</source>
        <translation>该测点另有 %1 项报警。</translation>
    </message>
    <message>
        <source>It has been out of service since %1.</source>
        <translation>自 %1 起停用。</translation>
    </message>
    <message>
        <source>%1 points moved together. The worst is %2: %3</source>
        <translation>%1 个测点一起变动。最严重的是 %2：%3</translation>
    </message>
    <message>
        <source>%1 points are not being watched. One is %2: %3</source>
        <translation>%1 个测点未受监控。例如 %2：%3</translation>
    </message>
    <message>
        <source>Grade 1 is the mildest and grade 3 the gravest, so the limit %1 of a higher grade cannot lie inside the limit %2 of a lower one.</source>
        <translation>1 级最轻，3 级最重，因此较高等级的限值 %1 不能位于较低等级的限值 %2 之内。</translation>
    </message>
    <message>
        <source>A limit on the rate holds either way, so it must be above 0.</source>
        <translation>速率限值不分方向，必须大于 0。</translation>
    </message>
    <message>
        <source>Readings of %1 are dated in the future, up to %2, and are not judged. Check their dates.</source>
        <translation>%1 有日期在未来的测值（最晚至 %2），未予判别。请核对日期。</translation>
    </message>
    <message>
        <source>This project has neither an adopted model nor a limit, so the dam is not being watched.</source>
        <translation>此项目既未采用模型也未设限值，大坝未受监控。</translation>
    </message>
    <message>
        <source>It moved alone: 0 of %1 neighbours moved with it.</source>
        <translation>仅此点变动：%1 个相邻测点均未随之变动。</translation>
    </message>
    <message>
        <source>%1 of %2 neighbours moved with it.</source>
        <translation>%2 个相邻测点中有 %1 个随之变动。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>突跳</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Lasting offset</source>
        <translation>持续偏离</translation>
    </message>
    <message>
        <source>Slow movement</source>
        <translation>缓慢变动</translation>
    </message>
    <message>
        <source>Beyond its past range</source>
        <translation>超出历史范围</translation>
    </message>
    <message>
        <source>Sudden change</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>Limit crossed</source>
        <translation>测值超限</translation>
    </message>
    <message>
        <source>Rate limit crossed</source>
        <translation>速率超限</translation>
    </message>
    <message>
        <source>No recent reading</source>
        <translation>近期无测值</translation>
    </message>
    <message>
        <source>Stuck sensor</source>
        <translation>传感器卡滞</translation>
    </message>
    <message>
        <source>Stuck gauge</source>
        <translation>环境量仪器卡滞</translation>
    </message>
    <message>
        <source>Loads missing</source>
        <translation>缺少环境量</translation>
    </message>
    <message>
        <source>Record load</source>
        <translation>环境量创纪录</translation>
    </message>
    <message>
        <source>Outside the band</source>
        <translation>超出区间</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零值</translation>
    </message>
    <message>
        <source>%1 has %2 whole years of readings, and the small-probability method needs %3.</source>
        <translation>%1 有 %2 个完整年份的测值，而典型小概率法需要 %3 个。</translation>
    </message>
    <message>
        <source>Past extremes</source>
        <translation>历史极值</translation>
    </message>
    <message>
        <source>Mean ± kσ</source>
        <translation>均值 ± kσ</translation>
    </message>
    <message>
        <source>Small probability</source>
        <translation>典型小概率法</translation>
    </message>
    <message>
        <source>%1 has %2 readings, and limits can be proposed from %3 or more.</source>
        <translation>%1 有 %2 个测值，拟定限值至少需要 %3 个。</translation>
    </message>
    <message>
        <source>%1 has never changed, so its past suggests no limit. Set one yourself.</source>
        <translation>%1 从未变化，无法据历史拟定限值。请自行设定。</translation>
    </message>
    <message>
        <source>One reading jumped by %2 on %1.</source>
        <translation>%1 有一个测值突跳 %2。</translation>
    </message>
    <message>
        <source>The reading jumped by %2 on %1. Repeat it now.</source>
        <translation>%1 的测值突跳 %2。请立即复测。</translation>
    </message>
    <message>
        <source>The readings stepped on %1, by up to %2.</source>
        <translation>测值于 %1 出现台阶，最大 %2。</translation>
    </message>
    <message>
        <source>The readings stepped on %1, and stand %2 from where they were.</source>
        <translation>测值于 %1 出现台阶，现较此前偏离 %2。</translation>
    </message>
    <message>
        <source>The readings drifted from %1, by up to %2.</source>
        <translation>测值自 %1 起漂移，最大 %2。</translation>
    </message>
    <message>
        <source>The readings began to drift about %1, and stand %2 from where they were.</source>
        <translation>测值约自 %1 起漂移，现较此前偏离 %2。</translation>
    </message>
    <message>
        <source>The readings kept far from the model from %1, by up to %2.</source>
        <translation>测值自 %1 起持续远离模型，最大 %2。</translation>
    </message>
    <message>
        <source>The readings have kept far from the model since %1, and stand %2 from it.</source>
        <translation>测值自 %1 起持续远离模型，现偏离 %2。</translation>
    </message>
    <message>
        <source>The readings were back on %1.</source>
        <translation>测值于 %1 恢复。</translation>
    </message>
    <message>
        <source>The reading of %1, %2, lies far above its past range, which ends at %3.</source>
        <translation>%1 的测值 %2 远高于历史最大值 %3。</translation>
    </message>
    <message>
        <source>The reading of %1, %2, lies far below its past range, which ends at %3.</source>
        <translation>%1 的测值 %2 远低于历史最小值 %3。</translation>
    </message>
    <message>
        <source>The reading of %1 changed by %2, where its history allows %3.</source>
        <translation>%1 的测值变化了 %2，而按历史只允许 %3。</translation>
    </message>
    <message>
        <source>On %1 the readings changed by %2 a day, beyond the grade %4 limit of %3.</source>
        <translation>%1 测值的日变化量为 %2，超过 %4 级限值 %3。</translation>
    </message>
    <message>
        <source>The reading of %1, %2, lies above the grade %4 limit of %3.</source>
        <translation>%1 的测值 %2 高于 %4 级限值 %3。</translation>
    </message>
    <message>
        <source>The reading of %1, %2, lies below the grade %4 limit of %3.</source>
        <translation>%1 的测值 %2 低于 %4 级限值 %3。</translation>
    </message>
    <message>
        <source>They jumped again on %1.</source>
        <translation>%1 再次突跳。</translation>
    </message>
    <message>
        <source>The furthest was %1.</source>
        <translation>最大偏离 %1。</translation>
    </message>
    <message>
        <source>The readings have drifted %1 from the first model, calibrated until %2. Later models have taken this slow movement for normal.</source>
        <translation>测值相对率定至 %2 的首个模型已漂移 %1。后来的模型把这一缓慢变动当成了正常。</translation>
    </message>
    <message>
        <source>Check it with a repeat reading.</source>
        <translation>请复测核实。</translation>
    </message>
    <message>
        <source>%1: the gauge seems stuck, having repeated exactly %2 since %3.</source>
        <translation>%1：仪器疑似卡滞，自 %3 起测值一直为 %2。</translation>
    </message>
    <message>
        <source>A network of your own layers, to start from</source>
        <translation>自定义各层的网络，可由此开始修改</translation>
    </message>
    <message>
        <source>The guard&apos;s ridge alone, on the loads of HTT</source>
        <translation>仅用外推保护的岭回归，基于 HTT 环境量</translation>
    </message>
    <message>
        <source>Stepwise regression on the classical factors, as yearly reports have it</source>
        <translation>对常规因子作逐步回归，即年度报告的通行做法</translation>
    </message>
    <message>
        <source>Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec</source>
        <translation>1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a picture. Save the drawing as PNG or SVG.</source>
        <translation>无法将“%1”作为图片读取。请将图纸保存为 PNG 或 SVG。</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not installed. Install it, or choose another.</source>
        <translation>未安装字体“%1”。请安装，或选择其他字体。</translation>
    </message>
    <message>
        <source>Select series, and set their role, quantity and unit above</source>
        <translation>选中序列，在上方设置其用途、物理量和单位</translation>
    </message>
    <message>
        <source>If its cells were split wrongly, choose the separator above.</source>
        <translation>若单元格拆分有误，请在上方选择分隔符。</translation>
    </message>
    <message>
        <source>Tick the box below if they run along a row, or else click the column of dates.</source>
        <translation>若日期沿行排列，请勾选下方的复选框；否则请点击日期列。</translation>
    </message>
    <message>
        <source>Click the row&apos;s number below, and say what it holds.</source>
        <translation>请点击下方的行号，指明该行的内容。</translation>
    </message>
    <message>
        <source>Click the head of the column of dates below, or give the form of its dates.</source>
        <translation>请点击下方日期列的列头，或给出日期格式。</translation>
    </message>
    <message>
        <source>Click the column&apos;s head below, and say what it holds.</source>
        <translation>请点击下方该列的列头，指明其内容。</translation>
    </message>
    <message>
        <source>Choose above what to do with columns of one name.</source>
        <translation>请在上方选择如何处理同名的列。</translation>
    </message>
    <message>
        <source>Select the series below, and choose its role.</source>
        <translation>请在下方选中该序列，并选择其用途。</translation>
    </message>
    <message>
        <source>Choose the type of dam below: the models and the map depend on it.</source>
        <translation>请在下方选择坝型：模型和测点图都取决于坝型。</translation>
    </message>
    <message>
        <source>No suggestion is left to decide on.</source>
        <translation>没有待处理的建议。</translation>
    </message>
    <message>
        <source>Press &quot;Find faults&quot; to search.</source>
        <translation>按“查找异常”开始查找。</translation>
    </message>
    <message>
        <source>Finding faults</source>
        <translation>正在查找异常</translation>
    </message>
    <message>
        <source>Back-testing %1</source>
        <translation>正在回测 %1</translation>
    </message>
    <message>
        <source>Run an ablation</source>
        <translation>运行消融试验</translation>
    </message>
    <message>
        <source>The Models page gives the protocol (%1), the effort (%2), the first seed, the periods, and the recipe whose stages are switched off (%3). Results appear as they finish, and cancelling keeps the finished ones.</source>
        <translation>评价规程（%1）、计算强度（%2）、首个随机种子、各时段以及要去掉环节的方案（%3）均取自“模型”页。结果陆续显示，取消时保留已完成的计算。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>Back-test years</source>
        <translation>回测年数</translation>
    </message>
    <message>
        <source>None: one test period</source>
        <translation>无：单个测试期</translation>
    </message>
    <message>
        <source>Queue the runs</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Import predictions</source>
        <translation>导入预测值</translation>
    </message>
    <message>
        <source>Name each column after its point. One named &quot;predicted&quot; belongs to %1.</source>
        <translation>请以测点命名各列。名为“predicted”的列属于 %1。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Give the run a name.</source>
        <translation>请为计算命名。</translation>
    </message>
    <message>
        <source>Give the file and all four edges.</source>
        <translation>请给出文件和全部四边。</translation>
    </message>
    <message>
        <source>Select one row first.</source>
        <translation>请先选择一行。</translation>
    </message>
    <message>
        <source>Retired from %1</source>
        <translation>自 %1 起停测</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>Already read that day: %1.</source>
        <translation>当天已有测值：%1。</translation>
    </message>
    <message>
        <source>Readings stored for %1: %2.</source>
        <translation>已保存 %1 的 %2 个测值。</translation>
    </message>
    <message>
        <source>%1 leaves the project with its %2 readings and its results, and later files will not bring it back. To keep its history, retire it instead.</source>
        <translation>%1 及其 %2 个测值和计算结果将从项目中删除，以后导入的文件也不会再加入它。若要保留历史资料，请改用停测。</translation>
    </message>
    <message>
        <source>Train a model of this point, or choose a run that has one.</source>
        <translation>请为该测点训练模型，或选择包含它的计算。</translation>
    </message>
    <message>
        <source>This model has components, but no equation.</source>
        <translation>该模型有分量，但没有方程。</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应曲线</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>This is the dam on %1, not as it stands now.</source>
        <translation>这是大坝在 %1 的状态，并非当前状态。</translation>
    </message>
    <message>
        <source>Proposing limits</source>
        <translation>正在拟定监控指标</translation>
    </message>
    <message>
        <source>Setting the pages</source>
        <translation>正在排版</translation>
    </message>
    <message>
        <source>A report cannot be saved as &quot;%1&quot;. End its name with .docx, .pdf or .html.</source>
        <translation>报告不能保存为“%1”。请以 .docx、.pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>en-GB</source>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>The project&apos;s file cannot be read now, so this window may be out of date. %1</source>
        <translation>目前无法读取项目文件，此窗口的内容可能已过时。%1</translation>
    </message>
    <message>
        <source>This window is out of date: another program has changed the project&apos;s file, and some of the same things as you have. Save, to settle that and see the new readings.</source>
        <translation>此窗口的内容已过时：另一程序修改了项目文件，且与你的部分修改冲突。请保存以解决冲突并查看新测值。</translation>
    </message>
    <message>
        <source>Another program has changed the project&apos;s file. This window now shows its changes.</source>
        <translation>另一程序修改了项目文件。此窗口已显示其修改。</translation>
    </message>
    <message>
        <source>The dam could not be checked. %1</source>
        <translation>无法判别大坝状态。%1</translation>
    </message>
    <message>
        <source>Readings from %1 to %2. As read, the late peak only mirrors the early one, so HTHT is not cut.</source>
        <translation>测值自 %1 至 %2。按原始测值，靠后的峰只是靠前的峰的镜像，因此 HTHT 不截断。</translation>
    </message>
    <message>
        <source>No row of readings stands under &quot;%1&quot; in %2.</source>
        <translation>%2 中的“%1”之下没有测值行。</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Its band reaches %1, over twice as wide as all its readings range, so its model can watch little. Give it limits.</source>
        <translation>其区间半宽达 %1，全宽超过全部测值变幅的两倍，模型几乎起不到监控作用。请为其设置监控指标。</translation>
    </message>
    <message>
        <source>Convert the readings, or leave that column out with --column NAME=ignored.</source>
        <translation>请换算测值，或用 --column NAME=ignored 略去该列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written (%2), and is unchanged. Check that the folder exists, that you may write to it, that no other program has the file open, and that the disk has room.</source>
        <translation>无法写入“%1”（%2），文件未改变。请确认文件夹存在且可写、文件未被其他程序打开、磁盘空间充足。</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The project has &quot;%1&quot; from %2. The readings from %3 on have the same heading, but may be another instrument&apos;s.</source>
        <translation>项目中的“%1”来自 %2。自 %3 起的测值表头相同，但可能属于另一台仪器。</translation>
    </message>
    <message>
        <source>%1 is in %2, but %3 gives it in %4.</source>
        <translation>%1 的单位是 %2，而 %3 中为 %4。</translation>
    </message>
    <message>
        <source>Dam of unstated type</source>
        <translation>未注明坝型的大坝</translation>
    </message>
    <message>
        <source>Tailwater effect</source>
        <translation>下游水位分量</translation>
    </message>
    <message>
        <source>Rain effect</source>
        <translation>降雨分量</translation>
    </message>
    <message>
        <source>There is no example of that type of dam. Choose arch or gravity.</source>
        <translation>没有该坝型的示例。请选择 arch 或 gravity。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Where it accelerates, read the trend: an equation&apos;s smooth time effect follows a recent change only in part, and leaves the rest in the residuals.</source>
        <translation>判为加速的测点请以趋势为准：方程中平滑的时效分量只能部分反映近期变化，其余留在残差中。</translation>
    </message>
    <message>
        <source>The other points show that this does not explain the movement.</source>
        <translation>其他测点表明，这不足以解释该变动。</translation>
    </message>
    <message>
        <source>Convert the readings, or click that column&apos;s head below to leave it out.</source>
        <translation>请换算测值，或点击下方该列的列头将其略去。</translation>
    </message>
    <message>
        <source>weekly-round.md#setting-up</source>
        <translation>zh/weekly-round.md#建立项目</translation>
    </message>
    <message>
        <source>study.md#zones</source>
        <translation>zh/study.md#分区</translation>
    </message>
    <message>
        <source>study.md#modes</source>
        <translation>zh/study.md#模态</translation>
    </message>
    <message>
        <source>study.md#factors</source>
        <translation>zh/study.md#因子</translation>
    </message>
    <message>
        <source>study.md#models</source>
        <translation>zh/study.md#模型</translation>
    </message>
    <message>
        <source>study.md#comparing</source>
        <translation>zh/study.md#比较</translation>
    </message>
    <message>
        <source>weekly-round.md#each-week</source>
        <translation>zh/weekly-round.md#每周的工作</translation>
    </message>
    <message>
        <source>annual-report.md</source>
        <translation>zh/annual-report.md</translation>
    </message>
    <message>
        <source>Adopt despite the warnings, and keep a record of them</source>
        <translation>不顾警告仍然采用，并将警告记录在案</translation>
    </message>
    <message>
        <source>Nothing was adopted, because of the warnings above. If those points behaved normally, add --accept. If not, choose an earlier date with --until, or keep them out with --leave-out.</source>
        <translation>因有上述警告，未采用任何模型。若这些测点表现正常，请加上 --accept；否则请用 --until 选择更早的日期，或用 --leave-out 将其排除。</translation>
    </message>
    <message>
        <source>%1: lowest %2 on %3, highest %4 on %5.</source>
        <translation>%1：最低 %2（%3），最高 %4（%5）。</translation>
    </message>
    <message>
        <source>On %1, an alert of grade %2 stood at %3. %4</source>
        <translation>截至 %1，%3 的 %2 级报警仍未解除。%4</translation>
    </message>
    <message>
        <source>At %1 of %2 points, the 95% band covers less than 85% of the test readings. Errors move together within a period, so judge a band by back-tests.</source>
        <translation>%2 个测点中有 %1 个的 95% 区间覆盖的测试测值不足 85%。同一时段内的误差同向变动，请用回测来评判区间。</translation>
    </message>
    <message>
        <source>%1 has no ratio: no test of it starts on the same day as one of %2.</source>
        <translation>%1 没有比值：它的测试期与 %2 的测试期均不是同一天开始。</translation>
    </message>
    <message>
        <source>The first day after the tool&apos;s calibration; by default by the column period, or else the file&apos;s first</source>
        <translation>该工具率定期之后的第一天；默认按 period 列确定，否则为文件的第一天</translation>
    </message>
    <message>
        <source>YYYY-MM-DD; by default as the file says</source>
        <translation>YYYY-MM-DD；默认按文件所示</translation>
    </message>
    <message>
        <source>%1 Describe them with --points.</source>
        <translation>%1请用 --points 加以说明。</translation>
    </message>
    <message>
        <source>Take the points of this one&apos;s kind, not the commonest</source>
        <translation>取与该测点同类的测点，而非最多的一类</translation>
    </message>
    <message>
        <source>These points have no stated quantity or direction, and are treated as one kind: %1.</source>
        <translation>以下测点未说明监测量或方向，按同一类处理：%1。</translation>
    </message>
    <message>
        <source>Only points of one quantity and direction share a zone or a map. Where those are not stated, they must be of one system.</source>
        <translation>只有监测量和方向相同的测点才会同属一个分区或同绘一图。未说明时，还须属于同一监测系统。</translation>
    </message>
    <message>
        <source>Name a column of points with --name-column, or mark each row that names one with --row N=title. If they are one instrument, give --keep.</source>
        <translation>请用 --name-column 指定测点列，或用 --row N=title 标出写有仪器名称的各行。若为同一仪器，请加 --keep。</translation>
    </message>
    <message>
        <source>The dates of &quot;%1&quot; start again near %2, and the readings there may be another instrument&apos;s.</source>
        <translation>“%1”的日期在 %2 附近重新开始，那里的测值可能属于另一仪器。</translation>
    </message>
    <message>
        <source>It rates the readings</source>
        <translation>它是测值的质量标志</translation>
    </message>
    <message>
        <source>Click the column or the rows that name the instruments, and say so. If they are one, choose the role of the series.</source>
        <translation>请点击写有仪器名称的列或行并加以说明。若为同一仪器，请为该序列选择用途。</translation>
    </message>
    <message>
        <source>The row of %1 could be a remark, a title, or new names or units of the columns.</source>
        <translation>%1 所在的行可能是备注、标题，也可能是各列的新名称或新单位。</translation>
    </message>
    <message>
        <source>These points have no stated quantity or direction, and are compared only with those of their own system and channel: %1.</source>
        <translation>以下测点未说明监测量或方向，只与同一系统、同一通道的测点比较：%1。</translation>
    </message>
    <message>
        <source>The headings in %1 have no title, unlike those above. They could start a new page, or another instrument&apos;s table.</source>
        <translation>%1 处的表头与上方各表不同，没有标题。它可能是新的一页，也可能是另一台仪器的表。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Which of an instrument&apos;s series it is, such as X or Y. Where no direction is stated, only points of one channel are compared.</source>
        <translation>该测点是仪器的哪一路测值，如 X 或 Y。未说明方向时，只有同一通道的测点才相互比较。</translation>
    </message>
    <message>
        <source>Some points have no stated quantity or direction. Those of one sheet and channel are treated as one kind.</source>
        <translation>部分测点未说明监测量或方向，同一工作表、同一通道的按同一类处理。</translation>
    </message>
    <message>
        <source>Say which for that column, with --column LETTER=values, day-values or time-values.</source>
        <translation>请用 --column 列字母=values、day-values 或 time-values 指明该列的用途。</translation>
    </message>
    <message>
        <source>The headings from column %1 on could number points, or days or hours.</source>
        <translation>从 %1 列起的表头可能是测点编号，也可能是日或小时。</translation>
    </message>
</context>
<context>
    <name>plumbline::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>plumbline::ModelsPage</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>A model to start from. Every part of it can be changed below.</source>
        <translation>作为起点的模型。其各个环节均可在下方更改。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>The points to model. They share one test period.</source>
        <translation>要建模的测点。它们共用一个测试期。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train in the background. You can go on working meanwhile.</source>
        <translation>在后台训练，其间可继续工作。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Live curves</source>
        <translation>实时曲线</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>方程</translation>
    </message>
</context>
<context>
    <name>plumbline::ModesPage</name>
    <message>
        <source>The previous mode (left arrow key)</source>
        <translation>上一模态（左方向键）</translation>
    </message>
    <message>
        <source>The next mode (right arrow key)</source>
        <translation>下一模态（右方向键）</translation>
    </message>
    <message>
        <source>Use in a model</source>
        <translation>用于模型</translation>
    </message>
    <message>
        <source>Give these settings to the recipe on the Models page. A causal model takes each day&apos;s modes from earlier days alone, so its modes differ a little from these.</source>
        <translation>将这些设置用于“模型”页的方案。因果模型每天的模态只取自此前的数据，因此与此处略有不同。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>SMVMD takes narrow bands that the zone has in common. MEMD sifts the zone together, and EMD each point alone.</source>
        <translation>SMVMD 提取分区共有的窄带成分。MEMD 对分区联合筛分，EMD 对各测点单独筛分。</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模态</translation>
    </message>
    <message>
        <source>The most modes to take.</source>
        <translation>最多提取的模态数。</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>How narrow SMVMD&apos;s modes are. At 1,000 every period above about 45 days lands in mode 1. Near 1,000,000 the annual, half-annual and lasting movements part.</source>
        <translation>SMVMD 模态的带宽。取 1,000 时，约 45 天以上的周期都归入模态 1；接近 1,000,000 时，年周期、半年周期和趋势性变化相互分离。</translation>
    </message>
    <message>
        <source>There are no zones yet, so the point is decomposed alone.</source>
        <translation>尚未分区，因此单独分解该测点。</translation>
    </message>
    <message>
        <source>Go to Zones</source>
        <translation>转到“分区”</translation>
    </message>
</context>
<context>
    <name>plumbline::Page</name>
    <message>
        <source>This project has no measuring points yet.</source>
        <translation>本项目尚无测点。</translation>
    </message>
    <message>
        <source>Import readings…</source>
        <translation>导入测值…</translation>
    </message>
</context>
<context>
    <name>plumbline::PeriodsTab</name>
    <message>
        <source>Calibrate from</source>
        <translation>率定期起</translation>
    </message>
    <message>
        <source>Test from</source>
        <translation>测试期起</translation>
    </message>
    <message>
        <source>Test to</source>
        <translation>测试期止</translation>
    </message>
    <message>
        <source>The model learns from the calibration period alone, and is scored on the test period.</source>
        <translation>模型只从率定期学习，并在测试期上评价。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Calibrate on the first four fifths of the readings, and test on the last.</source>
        <translation>用前五分之四的测值率定，用最后五分之一测试。</translation>
    </message>
    <message>
        <source>Reset the periods</source>
        <translation>重置时段</translation>
    </message>
</context>
<context>
    <name>plumbline::PointsModel</name>
    <message>
        <source>Edit the points</source>
        <translation>编辑测点</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>测值</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末次</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>plumbline::PointsTable</name>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Type in a cell to change it. Select several cells of a column to change them together, or paste a block from a spreadsheet.</source>
        <translation>在单元格中输入即可更改。选中同一列的多个单元格可一并更改，也可从电子表格粘贴一块区域。</translation>
    </message>
</context>
<context>
    <name>plumbline::ProcessLinesTab</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The selected point, all the points of its line, or any that you tick.</source>
        <translation>所选测点、其测线上的全部测点，或您勾选的任意序列。</translation>
    </message>
    <message>
        <source>The point</source>
        <translation>本测点</translation>
    </message>
    <message>
        <source>Its line</source>
        <translation>所在测线</translation>
    </message>
    <message>
        <source>Chosen series</source>
        <translation>自选序列</translation>
    </message>
    <message>
        <source>Hold Shift and drag over readings to mask them.</source>
        <translation>按住 Shift 在测值上拖动即可屏蔽。</translation>
    </message>
</context>
<context>
    <name>plumbline::ProfilesTab</name>
    <message>
        <source>The days on which the dam&apos;s shape is drawn, separated by commas.</source>
        <translation>绘制大坝变形分布的日期，以逗号分隔。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Which points are set side by side.</source>
        <translation>对哪些测点作分布图。</translation>
    </message>
    <message>
        <source>The instrument line. Choosing one selects its first point.</source>
        <translation>测线。选择测线即选中其第一个测点。</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>沿测线</translation>
    </message>
    <message>
        <source>Space and time</source>
        <translation>时空分布</translation>
    </message>
    <message>
        <source>Down the section</source>
        <translation>沿高程</translation>
    </message>
    <message>
        <source>Along the crest</source>
        <translation>沿坝顶</translation>
    </message>
    <message>
        <source>Uplift</source>
        <translation>扬压力</translation>
    </message>
    <message>
        <source>highest, lowest, latest</source>
        <translation>最大、最小、最新</translation>
    </message>
    <message>
        <source>their zero</source>
        <translation>各自的基准</translation>
    </message>
    <message>
        <source>Relative to</source>
        <translation>基准日期</translation>
    </message>
    <message>
        <source>A date whose readings are taken off, to show the change since.</source>
        <translation>扣除该日的测值，以显示此后的变化。</translation>
    </message>
</context>
<context>
    <name>plumbline::ProjectCommands</name>
    <message>
        <source>Plumbline projects (*.plumb)</source>
        <translation>Plumbline 项目 (*.plumb)</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>A job is still running. Stop it and lose its result?</source>
        <translation>仍有作业在运行。是否停止并放弃其结果？</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Since you opened the project, another program has changed some of the things that you have changed. Whose version of those should stay? All other changes of both are kept.</source>
        <translation>您打开项目之后，另一程序更改了您也更改过的部分内容。这些内容保留哪一方的版本？双方的其他更改均会保留。</translation>
    </message>
    <message>
        <source>Keep &amp;mine</source>
        <translation>保留我的(&amp;M)</translation>
    </message>
    <message>
        <source>Keep &amp;theirs</source>
        <translation>保留对方的(&amp;T)</translation>
    </message>
    <message>
        <source>Plumbline stopped with unsaved work from %1. Recover it?</source>
        <translation>Plumbline 退出时有 %1 的未保存工作。是否恢复？</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
</context>
<context>
    <name>plumbline::ReadingsModel</name>
    <message>
        <source>Corrected. It was imported as %1.</source>
        <translation>已更正。导入值为 %1。</translation>
    </message>
</context>
<context>
    <name>plumbline::ReadingsTab</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>全部导出…</translation>
    </message>
    <message>
        <source>Only the latest million times are shown. Zoom the process lines to see earlier ones.</source>
        <translation>只显示最近的一百万个时刻。缩放过程线可查看更早的测值。</translation>
    </message>
    <message>
        <source>Export the readings</source>
        <translation>导出测值</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>测值</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>监测项目</translation>
    </message>
    <message>
        <source>The instruments whose readings are listed.</source>
        <translation>要列出测值的仪器。</translation>
    </message>
    <message>
        <source>Write every reading of the project to a file.</source>
        <translation>将项目的全部测值写入文件。</translation>
    </message>
    <message>
        <source>Type to correct a reading. Corrected ones are bold, and masked ones struck out.</source>
        <translation>直接输入即可更正测值。已更正的以粗体显示，已屏蔽的带删除线。</translation>
    </message>
    <message>
        <source>A reading is never erased. Mask it under Data care to leave it out.</source>
        <translation>测值不会被删除。如不采用，请在“数据清理”中屏蔽。</translation>
    </message>
    <message>
        <source>Correct a reading</source>
        <translation>更正测值</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>HDF5 (*.h5)</source>
        <translation>HDF5 (*.h5)</translation>
    </message>
</context>
<context>
    <name>plumbline::RecipeEditor</name>
    <message>
        <source>Evaluation</source>
        <translation>评价</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>评价规程</translation>
    </message>
    <message>
        <source>Causal learns nothing from the test period, so its scores are what you can expect of new readings. The papers&apos; protocol lets the test period in, and serves only for comparison with them.</source>
        <translation>因果规程不利用测试期的任何信息，其指标即为对新测值可以预期的效果。论文规程用到了测试期，仅供与论文对比。</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>搜索力度</translation>
    </message>
    <message>
        <source>How long to search for the best factors and settings.</source>
        <translation>搜索最优因子和设置的力度。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed repeats a run exactly. Another shows how much of a result is luck.</source>
        <translation>相同的种子可完全重现一次计算。换一个种子可看出结果中有多少出于偶然。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Type a value to fix it, or a range such as 8..64 for the tuner.</source>
        <translation>输入数值以固定它，或输入 8..64 这样的范围供寻优。</translation>
    </message>
</context>
<context>
    <name>plumbline::Recovery</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>恢复未保存的工作</translation>
    </message>
</context>
<context>
    <name>plumbline::ReportPage</name>
    <message>
        <source>The choices are saved in the project, so next year&apos;s report is one click or one command.</source>
        <translation>这些选择保存在项目中，明年的报告只需一次点击或一条命令。</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Composing the report…</source>
        <translation>正在编排报告…</translation>
    </message>
    <message>
        <source>Pages: %1 · Figures: %2 · Tables: %3</source>
        <translation>%1 页 · %2 幅图 · %3 张表</translation>
    </message>
    <message>
        <source>Yearbook…</source>
        <translation>整编表…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>The annual report is the one to sign. A study shows the points and runs that you choose.</source>
        <translation>年度报告供签署；专题分析显示您所选的测点和计算。</translation>
    </message>
    <message>
        <source>Write the year&apos;s readings and characteristic values as one workbook.</source>
        <translation>将全年测值和特征值写入一个工作簿。</translation>
    </message>
    <message>
        <source>Write the report for Word, as PDF or as HTML.</source>
        <translation>将报告导出为 Word、PDF 或 HTML。</translation>
    </message>
    <message>
        <source>Word (*.docx)</source>
        <translation>Word (*.docx)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Export yearbook</source>
        <translation>导出整编表</translation>
    </message>
    <message>
        <source>Yearbook %1</source>
        <translation>%1 年整编表</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Drawing the figures: %1%</source>
        <translation>正在绘图：%1%</translation>
    </message>
</context>
<context>
    <name>plumbline::ReportSettings</name>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Monitoring report</source>
        <translation>监测资料分析报告</translation>
    </message>
    <message>
        <source>On the first page, and at the foot of every page.</source>
        <translation>用于首页及每页页脚。</translation>
    </message>
    <message>
        <source>The first day that figures and tables show.</source>
        <translation>图表显示的起始日期。</translation>
    </message>
    <message>
        <source>The last day. Leave it on the latest reading, and it follows the readings that you import.</source>
        <translation>截止日期。保持为最新测值的日期，即可随导入的测值自动顺延。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起</translation>
    </message>
    <message>
        <source>To</source>
        <translation>止</translation>
    </message>
    <message>
        <source>Change the report</source>
        <translation>更改报告</translation>
    </message>
</context>
<context>
    <name>plumbline::RoundTab</name>
    <message>
        <source>Read on</source>
        <translation>观测日期</translation>
    </message>
    <message>
        <source>The date of the round, with its time of day if you wish.</source>
        <translation>本测次的日期，可附时刻。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>监测项目</translation>
    </message>
    <message>
        <source>What you have typed for other systems is kept.</source>
        <translation>已为其他监测项目输入的测值会保留。</translation>
    </message>
    <message>
        <source>Store the round</source>
        <translation>保存测次</translation>
    </message>
    <message>
        <source>Add all that you have typed to the record. It can be undone.</source>
        <translation>将输入的全部测值加入资料。可以撤销。</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>上次观测</translation>
    </message>
    <message>
        <source>Last reading</source>
        <translation>前一测值</translation>
    </message>
    <message>
        <source>New reading</source>
        <translation>本次测值</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Paste one column or one row of readings, no longer than the rows that are left.</source>
        <translation>请粘贴一列或一行测值，且不超过剩余的行数。</translation>
    </message>
    <message>
        <source>Store a round</source>
        <translation>保存测次</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>plumbline::RunList</name>
    <message>
        <source>Your own remarks</source>
        <translation>您的备注</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制到编辑器</translation>
    </message>
    <message>
        <source>Put this run&apos;s recipe, points and periods in the editor on the Models page.</source>
        <translation>将本次计算的方案、测点和时段放入“模型”页的编辑器。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this run. Undo brings it back.</source>
        <translation>删除本次计算。可通过撤销恢复。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Rename a run</source>
        <translation>重命名计算</translation>
    </message>
    <message>
        <source>Annotate a run</source>
        <translation>为计算添加备注</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
</context>
<context>
    <name>plumbline::RunView</name>
    <message>
        <source>The run that is shown.</source>
        <translation>当前显示的计算。</translation>
    </message>
    <message>
        <source>No model has been trained yet. Choose a recipe and its points above, and train it.</source>
        <translation>尚未训练模型。请在上方选择方案和测点，然后训练。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>%1 does not predict %2. Choose another run, or train one on this point.</source>
        <translation>%1 不预测 %2。请选择其他计算，或对该测点进行训练。</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Out of date: the readings that this run saw have since been edited.</source>
        <translation>已过时：本次计算所用的测值此后被修改过。</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
</context>
<context>
    <name>plumbline::ScreeningTab</name>
    <message>
        <source>Keep ticked</source>
        <translation>保留勾选项</translation>
    </message>
    <message>
        <source>Let the curve decide</source>
        <translation>由曲线决定</translation>
    </message>
    <message>
        <source>Put the ticked factors into the recipe on the Models page, for this point.</source>
        <translation>将勾选的因子放入“模型”页的方案，用于该测点。</translation>
    </message>
    <message>
        <source>Forget the kept factors: training takes the count with the lowest validation error.</source>
        <translation>清除保留的因子：训练时取验证误差最小的因子数。</translation>
    </message>
    <message>
        <source>Ranking the factors…</source>
        <translation>正在对因子排序…</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>Ticked: %1. Click a figure, or tick by hand.</source>
        <translation>已勾选 %1 个。可点击图形或手动勾选。</translation>
    </message>
    <message>
        <source>Ticked: %1, which the recipe keeps.</source>
        <translation>已勾选 %1 个，方案将予以保留。</translation>
    </message>
    <message>
        <source>Ticked: %1, the union of the group&apos;s best sets.</source>
        <translation>已勾选 %1 个，为组内各最优因子集的并集。</translation>
    </message>
    <message>
        <source>Ticked: %1, where the curve is lowest.</source>
        <translation>已勾选 %1 个，此时曲线最低。</translation>
    </message>
    <message>
        <source>How many factors are worth keeping? The count curve fits the recipe&apos;s model on the first 1, 2, … of them.</source>
        <translation>应保留多少个因子？因子数曲线依次用前 1、2、… 个因子拟合方案的模型。</translation>
    </message>
    <message>
        <source>Compute the count curve</source>
        <translation>计算因子数曲线</translation>
    </message>
</context>
<context>
    <name>plumbline::SeriesList</name>
    <message>
        <source>Loads</source>
        <translation>环境量</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>其他测点</translation>
    </message>
</context>
<context>
    <name>plumbline::SheetTab</name>
    <message>
        <source>The dates run along a row</source>
        <translation>日期沿行排列</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A pattern such as dd/MM/yyyy HH:mm, or excel, unix or matlab</source>
        <translation>如 dd/MM/yyyy HH:mm 的格式，或 excel、unix、matlab</translation>
    </message>
    <message>
        <source>Form of dates</source>
        <translation>日期格式</translation>
    </message>
    <message>
        <source>Codes for no reading</source>
        <translation>缺测代码</translation>
    </message>
    <message>
        <source>Click the head of a row or column to say what it holds. The project remembers that for the next file of this kind.</source>
        <translation>点击行头或列头可指明其内容。项目会记住这些设置，用于下一个同类文件。</translation>
    </message>
    <message>
        <source>Part of the date or time</source>
        <translation>日期或时间的一部分</translation>
    </message>
    <message>
        <source>Readings of another form</source>
        <translation>其他形式的测值</translation>
    </message>
    <message>
        <source>Further codes for no reading</source>
        <translation>其他表示缺测的代码</translation>
    </message>
</context>
<context>
    <name>plumbline::StartPage</name>
    <message>
        <source>Projects that you save will be listed here.</source>
        <translation>您保存的项目将列在此处。</translation>
    </message>
    <message>
        <source>Import my data</source>
        <translation>导入我的数据</translation>
    </message>
    <message>
        <source>Readings in a spreadsheet or a logger&apos;s file. You see a preview and confirm each column. You can also drop the file on this window.</source>
        <translation>电子表格或采集仪文件中的测值。可先预览并确认各列，也可将文件拖放到本窗口。</translation>
    </message>
    <message>
        <source>Example: arch dam</source>
        <translation>示例：拱坝</translation>
    </message>
    <message>
        <source>A simulated arch of 305 m, with 29 points on six plumb lines, read daily for five years.</source>
        <translation>一座高 305 m 的模拟拱坝，六条垂线共 29 个测点，逐日观测五年。</translation>
    </message>
    <message>
        <source>Example: gravity dam</source>
        <translation>示例：重力坝</translation>
    </message>
    <message>
        <source>A simulated gravity dam of 107 m, with 13 points, read daily for four years.</source>
        <translation>一座高 107 m 的模拟重力坝，共 13 个测点，逐日观测四年。</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Which points move together, what drives them, and is this week&apos;s reading normal?</source>
        <translation>哪些测点变化一致，受什么影响，本周的测值是否正常？</translation>
    </message>
</context>
<context>
    <name>plumbline::StatusTab</name>
    <message>
        <source>Adopt models, or set limits, and every point gets a status.</source>
        <translation>采用模型或设定限值后，每个测点都会有状态。</translation>
    </message>
</context>
<context>
    <name>plumbline::TableFrame</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Copy or export</source>
        <translation>复制或导出</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
</context>
<context>
    <name>plumbline::TargetBox</name>
    <message>
        <source>Selected point: %1</source>
        <translation>所选测点：%1</translation>
    </message>
    <message>
        <source>Zone %1: %2</source>
        <translation>分区 %1：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Whole dam: %1</source>
        <translation>全坝：%1</translation>
    </message>
    <message>
        <source>Choose points…</source>
        <translation>选择测点…</translation>
    </message>
    <message>
        <source>Choose the points to model</source>
        <translation>选择要建模的测点</translation>
    </message>
</context>
<context>
    <name>plumbline::WatchPage</name>
    <message>
        <source>Fit and adopt</source>
        <translation>拟合并采用</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Only causal runs that read the loads alone can be adopted.</source>
        <translation>只有按因果规程、且只使用环境量的计算才能采用。</translation>
    </message>
    <message>
        <source>Calibrate until</source>
        <translation>率定至</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>工况预测</translation>
    </message>
    <message>
        <source>Detectability</source>
        <translation>检出能力</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Recommended, for the whole dam</source>
        <translation>推荐方案，用于全坝</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>Adopt models</source>
        <translation>采用模型</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>评判日期</translation>
    </message>
    <message>
        <source>Readings after this day are ignored, and silence is counted up to it.</source>
        <translation>该日之后的测值不予考虑，缺测天数计至该日。</translation>
    </message>
    <message>
        <source>Adopt models…</source>
        <translation>采用模型…</translation>
    </message>
    <message>
        <source>Check the last two years, refit, and freeze the models.</source>
        <translation>检查最近两年，重新拟合并冻结模型。</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>All points</source>
        <translation>全部测点</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>监控指标</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Each model learns from every reading up to the day that you choose, and judges those after it. Choose a day up to which the dam behaved normally.</source>
        <translation>每个模型用所选日期及之前的全部测值率定，并判别其后的测值。请选择大坝此前性态正常的日期。</translation>
    </message>
    <message>
        <source>The models are adopted. Some points were left out, or departed and came back.</source>
        <translation>模型已采用。部分测点被排除，或曾偏离后又恢复。</translation>
    </message>
    <message>
        <source>Nothing is adopted yet: at some points the new model could take a movement for normal.</source>
        <translation>尚未采用任何模型：在部分测点，新模型可能把变动视为正常。</translation>
    </message>
</context>
<context>
    <name>plumbline::WhatIfTab</name>
    <message>
        <source>as usual</source>
        <translation>同常年</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The date sets the season and the irreversible part.</source>
        <translation>日期决定季节和时效分量。</translation>
    </message>
    <message>
        <source>Level (m)</source>
        <translation>水位 (m)</translation>
    </message>
    <message>
        <source>The reservoir moves to this level over the 30 days before the date.</source>
        <translation>库水位在该日之前的 30 天内变化到此水位。</translation>
    </message>
    <message>
        <source>Another load. Each keeps the value that you type for it.</source>
        <translation>其他环境量。为每一项输入的值都会保留。</translation>
    </message>
    <message>
        <source>Its value on each day of the week up to the date. The tailwater moves as the reservoir does.</source>
        <translation>该日期之前一周内每天的值。下游水位的变化方式与库水位相同。</translation>
    </message>
</context>
<context>
    <name>plumbline::ZonesPage</name>
    <message>
        <source>Model this zone jointly</source>
        <translation>对该分区联合建模</translation>
    </message>
    <message>
        <source>At the elbow</source>
        <translation>取肘点</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>How many zones to make. The elbow is the number beyond which another zone gains little. You can also click the elbow curve.</source>
        <translation>分区的数量。肘点是再增加分区已收效甚微的位置。也可点击肘部曲线选择。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>An instrument&apos;s zero is arbitrary, so each mean is normally removed. Z-scores also ignore how far a point moves, and compare the shapes alone.</source>
        <translation>仪器的基准值是任意的，因此通常去除均值。标准化还会忽略变幅，只比较形态。</translation>
    </message>
    <message>
        <source>Find zones</source>
        <translation>进行分区</translation>
    </message>
    <message>
        <source>Group the points of the selected point&apos;s quantity and direction by the likeness of their records.</source>
        <translation>按过程线的相似程度，对与所选测点监测量和方向相同的测点分区。</translation>
    </message>
    <message>
        <source>Process lines</source>
        <translation>过程线</translation>
    </message>
    <message>
        <source>Correlation and groups</source>
        <translation>相关性和分组</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>无分区</translation>
    </message>
    <message>
        <source>Move the selected point to another zone. Models keep to your choice.</source>
        <translation>将所选测点移到其他分区。模型将遵循您的选择。</translation>
    </message>
    <message>
        <source>MIC is 1 where one point is any function of the other, and Pearson&apos;s r where it is a straight line. The DTW distance is what the zones are made from.</source>
        <translation>一个测点是另一测点的任意函数时 MIC 为 1，为线性关系时皮尔逊 r 为 1。DTW 距离是分区的依据。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>%1 is in</source>
        <translation>%1 属于</translation>
    </message>
    <message>
        <source>These points have no zones yet.</source>
        <translation>这些测点尚未分区。</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Move %1 to zone %2</source>
        <translation>将 %1 移到分区 %2</translation>
    </message>
</context>
</TS>
