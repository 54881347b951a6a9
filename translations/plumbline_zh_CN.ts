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
        <source>Mask readings of %1</source>
        <translation>屏蔽 %1 的测值</translation>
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
        <source>Seeds</source>
        <translation>随机种子数</translation>
    </message>
    <message>
        <source>An ablation is repeated with this many random seeds, to show how much of a difference is luck.</source>
        <translation>用这么多个随机种子重复消融试验，以显示差异中有多少出于偶然。</translation>
    </message>
    <message>
        <source>Run an ablation</source>
        <translation>运行消融试验</translation>
    </message>
    <message>
        <source>Queue a set of runs on the points and periods of the current run. Results appear as they finish, and cancelling keeps the finished ones.</source>
        <translation>按当前计算的测点和时段排入一组计算。结果随完成随显示，取消时保留已完成的部分。</translation>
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
        <source>Switch off each stage of the current run in turn</source>
        <translation>依次关闭当前计算的各个环节</translation>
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
        <source>Tests</source>
        <translation>检验</translation>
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
        <source>Leave out a reading or a period. Zoom in on it first to fill in the dates.</source>
        <translation>剔除一个测值或一个时段。先放大到该处即可自动填入日期。</translation>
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
        <source>Find spikes and steps</source>
        <translation>查找粗差和台阶</translation>
    </message>
    <message>
        <source>Search every point, allowing for what the loads explain.</source>
        <translation>在扣除环境量影响后检查所有测点。</translation>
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
        <source>Mask a spike, or record a step as a sensor replacement.</source>
        <translation>屏蔽粗差，或将台阶记为仪器更换。</translation>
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
        <source>Mask spikes</source>
        <translation>屏蔽粗差</translation>
    </message>
    <message>
        <source>Reject suggestions</source>
        <translation>拒绝建议</translation>
    </message>
    <message>
        <source>Remove corrections</source>
        <translation>移除修正</translation>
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
        <source>Points</source>
        <translation>测点</translation>
    </message>
    <message>
        <source>Data care</source>
        <translation>数据整编</translation>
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
        <source>Models of an arch dam use the water depth up to its fourth power, and those of a gravity dam up to its third.</source>
        <translation>拱坝模型取水深的一至四次方，重力坝取一至三次方。</translation>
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
        <source>Availability</source>
        <translation>资料完整性</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>测值</translation>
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
        <source>Row of headings</source>
        <translation>表头行</translation>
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
        <source>The usual sizes of a report&apos;s page and of a slide. Text is always 7.5 points.</source>
        <translation>报告版面和幻灯片的常用尺寸。字号固定为 7.5 磅。</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG. Printers ask for 300 or more.</source>
        <translation>PNG 的每英寸点数。印刷一般要求 300 以上。</translation>
    </message>
    <message>
        <source>For printing without colour: lines differ by their dashes.</source>
        <translation>用于黑白打印：以线型区分曲线。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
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
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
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
        <translation>新建</translation>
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
        <source>Columns</source>
        <translation>列</translation>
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
</context>
<context>
    <name>plumbline::ImportSession</name>
    <message>
        <source>Import readings</source>
        <translation>导入测值</translation>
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
    <name>plumbline::LiveChart</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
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
</context>
<context>
    <name>plumbline::Message</name>
    <message>
        <source>The project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Write it like 195.5.</source>
        <translation>“%1”不是数字。请写成 195.5 的形式。</translation>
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
        <source>Print only the RMSE of each point and run</source>
        <translation>只输出各测点、各次计算的 RMSE</translation>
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
        <source>Print the readings, or a run&apos;s predictions, as CSV</source>
        <translation>以 CSV 输出测值或某次计算的预测值</translation>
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
        <source>Name its encoding with --encoding, such as GB18030 or windows-1252.</source>
        <translation>请用 --encoding 指定编码，如 GB18030 或 windows-1252。</translation>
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
        <source>Choose one with --level.</source>
        <translation>请用 --level 选择其一。</translation>
    </message>
    <message>
        <source>Choose one with --air.</source>
        <translation>请用 --air 选择其一。</translation>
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
        <source>%1 State their quantities with --points.</source>
        <translation>%1请用 --points 说明其监测量。</translation>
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
        <source>Write the report as a PDF</source>
        <translation>将报告写为 PDF</translation>
    </message>
    <message>
        <source>The PDF file</source>
        <translation>PDF 文件</translation>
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
        <source>Acknowledge the departures that the model would absorb</source>
        <translation>确认将被模型吸收的偏离</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing was adopted, because the new models would take the departures above for normal. Choose an earlier date with --until, or acknowledge them with --accept.</source>
        <translation>未采用任何模型，因为新模型会把上述偏离当作正常。请用 --until 选择更早的日期，或用 --accept 予以确认。</translation>
    </message>
    <message>
        <source>Points adopted: %1, calibrated until %2.</source>
        <translation>已采用 %1 个测点的模型，率定至 %2。</translation>
    </message>
    <message>
        <source>Judge the latest readings against the adopted models</source>
        <translation>用已采用的模型评判最新测值</translation>
    </message>
    <message>
        <source>The day to judge on; by default today</source>
        <translation>评判日期；默认为今天</translation>
    </message>
    <message>
        <source>No model has been adopted, so only fixed limits are checked. Use the adopt command.</source>
        <translation>尚未采用模型，因此只检查固定限值。请使用 adopt 命令。</translation>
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
        <source>Take the points of this one&apos;s quantity and direction, not the commonest</source>
        <translation>取与该测点监测量和方向相同的测点，而非最多的一类</translation>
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
        <source>Best validation error by generation</source>
        <translation>各代的最优验证误差</translation>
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
        <translation>测值过少</translation>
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
        <source>&quot;%1&quot; could not be written (%2), and is unchanged. Check that the folder exists, that you may write to it, and that the disk has room.</source>
        <translation>无法写入“%1”（%2），文件未改动。请检查文件夹是否存在、是否有写入权限以及磁盘空间是否充足。</translation>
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
        <source>%1 is a point of this project, so it cannot also be a load. Import into a new project.</source>
        <translation>%1 是本项目的测点，不能同时作为环境量。请导入到新项目。</translation>
    </message>
    <message>
        <source>%1 is a load of this project, so it cannot also be a point. Import into a new project.</source>
        <translation>%1 是本项目的环境量，不能同时作为测点。请导入到新项目。</translation>
    </message>
    <message>
        <source>These points have no stated quantity, and are treated as one kind: %1.</source>
        <translation>以下测点未说明监测量，按同一类处理：%1。</translation>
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
        <source>It is the tailwater level</source>
        <translation>该列是下游水位</translation>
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
        <source>%1 is in %2, but %3 gives it in %4. Convert the readings, or leave that column out.</source>
        <translation>%1 的单位是 %2，但 %3 中为 %4。请换算测值，或不导入该列。</translation>
    </message>
    <message>
        <source>Another column is the reservoir level</source>
        <translation>已有另一列作为库水位</translation>
    </message>
    <message>
        <source>Another column is the air temperature</source>
        <translation>已有另一列作为气温</translation>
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
        <translation>新建</translation>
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
        <source>No row above the dates names the columns. Add a row of headings if it has none.</source>
        <translation>日期上方没有列名行。如无表头，请添加一行。</translation>
    </message>
    <message>
        <source>None of its rows could be read; see %1. %2.</source>
        <translation>没有一行能够读取；见 %1。%2。</translation>
    </message>
    <message>
        <source>It holds no dated readings. A table needs a row of headings, a column of dates such as 2021-03-01, and a column of numbers.</source>
        <translation>其中没有带日期的测值。表格需要一行表头、一列日期（如 2021-03-01）和一列数字。</translation>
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
        <source>Another program is still saving &quot;%1&quot;. Try again when it has finished.</source>
        <translation>另一程序仍在保存“%1”。请待其完成后重试。</translation>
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
        <source>It is neither text nor a workbook. Save the readings as CSV or .xlsx.</source>
        <translation>它既不是文本也不是工作簿。请将测值另存为 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>Its text is not in the encoding %1.</source>
        <translation>其文本不是 %1 编码。</translation>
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
        <source>It is a document, not a table. Save the readings as CSV or .xlsx.</source>
        <translation>这是文档而不是表格。请将测值另存为 CSV 或 .xlsx。</translation>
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
        <source>%1, mode %2</source>
        <translation>%1，模态 %2</translation>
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
        <source>Departures since calibration</source>
        <translation>率定以来的偏离</translation>
    </message>
    <message>
        <source>Alert raised</source>
        <translation>报警日期</translation>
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
        <source>Adopted models and fixed limits</source>
        <translation>已采用的模型和固定限值</translation>
    </message>
    <message>
        <source>Calibrated until</source>
        <translation>率定至</translation>
    </message>
    <message>
        <source>Band (±)</source>
        <translation>区间 (±)</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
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
        <source>Accepted as normal when the model was adopted.</source>
        <translation>采用模型时已认定为正常。</translation>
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
        <source>Suggested spikes and steps</source>
        <translation>疑似粗差和台阶</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Expected on %1 at a level of %2 m and %3 °C</source>
        <translation>%1 在水位 %2 m、气温 %3 °C 时的预期值</translation>
    </message>
    <message>
        <source>Expected on %1 at a level of %2 m</source>
        <translation>%1 在水位 %2 m 时的预期值</translation>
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
        <source>Networks cannot be trained, because %1 could not be loaded (%2). Install Plumbline again with libtorch, or choose a recipe without a network.</source>
        <translation>无法加载 %1（%2），不能训练神经网络。请连同 libtorch 重新安装 Plumbline，或选择不含神经网络的方案。</translation>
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
        <source>Never a neighbour</source>
        <translation>不作为相邻测点</translation>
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
        <source>Bandwidth penalty α</source>
        <translation>带宽惩罚因子 α</translation>
    </message>
    <message>
        <source>Neighbours decomposed</source>
        <translation>分解相邻测点</translation>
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
        <source>Fitted jointly</source>
        <translation>联合拟合</translation>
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
        <source>There are too few readings to calibrate on: %1 before %2, where a model needs %3. Import a longer record, or start the test later.</source>
        <translation>用于率定的测值太少：%2 之前只有 %1 个，而模型需要 %3 个。请导入更长的资料，或推迟测试期。</translation>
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
        <source>The level, %1 m, lies outside the %2 to %3 m that the model has seen.</source>
        <translation>水位 %1 m 超出了模型经历过的 %2 至 %3 m。</translation>
    </message>
    <message>
        <source>The air of the last weeks, %1 °C, lies outside the %2 to %3 °C that the model has seen.</source>
        <translation>最近几周的气温 %1 °C 超出了模型经历过的 %2 至 %3 °C。</translation>
    </message>
    <message>
        <source>The reading of %1, %2, lies above the fixed limit of %3.</source>
        <translation>%1 的测值 %2 高于固定限值 %3。</translation>
    </message>
    <message>
        <source>The reading of %1, %2, lies below the fixed limit of %3.</source>
        <translation>%1 的测值 %2 低于固定限值 %3。</translation>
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
        <source>Its readings since %1 cannot be judged, because the level or the air temperature is missing. Import them.</source>
        <translation>因缺少水位或气温，无法评判 %1 以来的测值。请导入。</translation>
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
        <source>No model has been adopted for it.</source>
        <translation>尚未为其采用模型。</translation>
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
        <source>It moved alone: of %1 neighbours that report, %2 moved with it.</source>
        <translation>仅该点变化：有测值的 %1 个相邻测点中，%2 个与其同步变化。</translation>
    </message>
    <message>
        <source>Its zone moved with it: %1 of %2 neighbours.</source>
        <translation>所在分区同步变化：%2 个相邻测点中有 %1 个。</translation>
    </message>
    <message>
        <source>Its section moved with it: %1 of %2 neighbours.</source>
        <translation>所在坝段同步变化：%2 个相邻测点中有 %1 个。</translation>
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
        <source>The project has no reservoir level. Import it, naming its column as the level.</source>
        <translation>项目中没有库水位。请导入，并将其所在列指定为库水位。</translation>
    </message>
    <message>
        <source>The model lacks the loads that lead up to that day.</source>
        <translation>模型缺少该日之前的环境量。</translation>
    </message>
    <message>
        <source>The readings jumped on %1, and stand %2 from where they were.</source>
        <translation>测值于 %1 发生突变，现与此前相差 %2。</translation>
    </message>
    <message>
        <source>The readings went far outside the band on %1, and stand %2 from the model.</source>
        <translation>测值于 %1 远超区间，现偏离模型 %2。</translation>
    </message>
    <message>
        <source>The readings have kept outside the band since %1, and stand %2 from the model.</source>
        <translation>测值自 %1 起持续超出区间，现偏离模型 %2。</translation>
    </message>
    <message>
        <source>The readings are drifting: since %1 they have stood apart from those of the months before, now by %2.</source>
        <translation>测值正在漂移：自 %1 起与此前数月的测值出现差别，现已达 %2。</translation>
    </message>
    <message>
        <source>The readings departed by up to %1 from %2, and were back on %3.</source>
        <translation>测值自 %2 起最大偏离 %1，于 %3 恢复。</translation>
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
        <source>Readings, reservoir level and air temperature</source>
        <translation>测值、库水位和气温</translation>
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
        <translation>留出集 RMSE</translation>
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
        <source>%1 has no reading that its model can judge by that day.</source>
        <translation>截至该日，%1 没有其模型可以评判的测值。</translation>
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
        <source>No model has been adopted for %1. Adopt one first.</source>
        <translation>尚未为 %1 采用模型。请先采用。</translation>
    </message>
    <message>
        <source>The parts of %1, by %2</source>
        <translation>%1 的各分量（%2）</translation>
    </message>
    <message>
        <source>The four sum to the readings. The instrument&apos;s zero lies in the irreversible part.</source>
        <translation>四项之和等于测值。仪器的基准值包含在时效分量中。</translation>
    </message>
    <message>
        <source>Irreversible</source>
        <translation>时效分量</translation>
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
        <source>The reservoir level is not known on any day that %1 was read. Import it for those days.</source>
        <translation>%1 的各观测日均没有库水位。请导入这些日期的库水位。</translation>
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
        <source>No spike or step is left to decide on.</source>
        <translation>没有待处理的粗差或台阶。</translation>
    </message>
    <message>
        <source>Press &quot;Find spikes and steps&quot; to search.</source>
        <translation>点击“查找粗差和台阶”开始查找。</translation>
    </message>
    <message>
        <source>Finding spikes and steps</source>
        <translation>正在查找粗差和台阶</translation>
    </message>
    <message>
        <source>%1 has no stage to switch off.</source>
        <translation>%1 没有可以关闭的环节。</translation>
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
        <source>Only points of one quantity and direction share a zone or a map.</source>
        <translation>只有监测量和方向相同的测点才会同属一个分区或同绘一图。</translation>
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
        <source>&quot;%1&quot; is not a number. Type one, or leave the setting empty.</source>
        <translation>“%1”不是数字。请输入数字，或将该设置留空。</translation>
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
        <source>&quot;%1&quot; is not a number. Type one such as 12.5.</source>
        <translation>“%1”不是数字。请输入数字，如 12.5。</translation>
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
        <source>Type a reservoir level.</source>
        <translation>请输入库水位。</translation>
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
        <source>Under way on %1</source>
        <translation>%1 时仍在持续</translation>
    </message>
    <message>
        <source>Remarks on the adoption</source>
        <translation>关于采用模型的说明</translation>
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
        <translation>数据整编</translation>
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
        <source>The report is a PDF, so it cannot be called &quot;%1&quot;. End its name with .pdf.</source>
        <translation>报告为 PDF，不能命名为“%1”。文件名请以 .pdf 结尾。</translation>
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
        <source>Suggested spikes and steps that were rejected</source>
        <translation>已拒绝的疑似粗差和台阶</translation>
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
        <source>Every column is set aside, the last being &quot;%1&quot;. %2. Correct the file, or choose a column as a point or a load.</source>
        <translation>所有列均未导入，最后一列为“%1”。%2。请更正文件，或将某一列指定为测点或环境量。</translation>
    </message>
    <message>
        <source>%1 is in %2 and is not converted, though figures and settings call its unit %3.</source>
        <translation>%1 的单位是 %2，未作换算，但图形和设置中仍标为 %3。</translation>
    </message>
    <message>
        <source>Its dates repeat with different values, as if a column of points or of times were missing</source>
        <translation>其日期重复而数值不同，似乎缺少测点列或时刻列</translation>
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
        <source>Select columns, and set their role, quantity and unit above</source>
        <translation>选择列，然后在上方设置其用途、监测量和单位</translation>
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
        <source>If it has one, give its number above.</source>
        <translation>如有表头行，请在上方指定其行号。</translation>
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
        <source>Points with no stated quantity are treated as one kind.</source>
        <translation>未说明监测量的测点按同一类处理。</translation>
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
    <name>plumbline::ProfilesTab</name>
    <message>
        <source>YYYY-MM-DD, YYYY-MM-DD, … or leave it empty for the highest, lowest and latest reading</source>
        <translation>YYYY-MM-DD, YYYY-MM-DD, …；留空则取最大、最小和最新测值的日期</translation>
    </message>
    <message>
        <source>The days on which the dam&apos;s shape is drawn, separated by commas.</source>
        <translation>绘制大坝变形分布的日期，以逗号分隔。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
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
        <source>The readings in the time window, as imported. Masked ones are struck out.</source>
        <translation>时间窗口内导入的原始测值。被屏蔽的测值带删除线。</translation>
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
        <source>Load factors</source>
        <translation>环境量因子</translation>
    </message>
    <message>
        <source>How the reservoir level, the temperature and the dam&apos;s age enter the model. HST uses the seasons, and HSTT adds the filtered air temperature. HTT, HTAT and HTHT use its means over 30 days, 180 days or the point&apos;s own lag. Delayed filters both the level and the air.</source>
        <translation>库水位、气温和坝龄以何种形式进入模型。HST 使用周期项，HSTT 再加上滤波气温。HTT、HTAT 和 HTHT 分别使用 30 天、180 天或测点自身滞后期内的分段平均气温。滞后因子对水位和气温均作滤波。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻测点</translation>
    </message>
    <message>
        <source>Other points whose readings of the same day help to predict this one. They follow a zone that drifts, so such a model checks an instrument, not the dam.</source>
        <translation>用其当天测值帮助预测本测点的其他测点。它们会随整个分区一起漂移，因此这类模型校核的是仪器，而不是大坝。</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Points that never serve as neighbours, separated by semicolons.</source>
        <translation>不作为相邻测点的测点，以分号分隔。</translation>
    </message>
    <message>
        <source>Own past</source>
        <translation>自身历史</translation>
    </message>
    <message>
        <source>Use the point&apos;s previous reading. That forecasts well, but follows a fault too.</source>
        <translation>使用测点的前一测值。预报效果好，但也会跟随异常。</translation>
    </message>
    <message>
        <source>Decomposition</source>
        <translation>分解方法</translation>
    </message>
    <message>
        <source>Split the readings into slow and fast modes, and fit a model to each.</source>
        <translation>将测值分解为快慢不同的模态，并分别建模。</translation>
    </message>
    <message>
        <source>Most modes</source>
        <translation>最大模态数</translation>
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
        <source>Neighbours too</source>
        <translation>相邻测点同分解</translation>
    </message>
    <message>
        <source>Give each mode the same mode of its neighbours, not their whole readings.</source>
        <translation>各模态使用相邻测点的同一模态，而不是其完整测值。</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>因子筛选</translation>
    </message>
    <message>
        <source>Rank the factors, and keep as many of the best as lower the validation error.</source>
        <translation>对因子排序，并保留能降低验证误差的前若干个。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Factors were ticked on the Factors page. Leave the choice to the screening again.</source>
        <translation>已在“因子”页勾选了因子。清除后重新由筛选决定。</translation>
    </message>
    <message>
        <source>Ticked factors</source>
        <translation>勾选的因子</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Regressor</source>
        <translation>回归器</translation>
    </message>
    <message>
        <source>The kind of model that turns the factors into a prediction.</source>
        <translation>由因子得出预测值的模型类型。</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>寻优算法</translation>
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
        <source>tuned</source>
        <translation>寻优</translation>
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
        <source>Write the report as a PDF file.</source>
        <translation>将报告写为 PDF 文件。</translation>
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
        <source>Export PDF…</source>
        <translation>导出 PDF…</translation>
    </message>
    <message>
        <source>Drawing page %1…</source>
        <translation>正在绘制第 %1 页…</translation>
    </message>
    <message>
        <source>Composing the report…</source>
        <translation>正在编排报告…</translation>
    </message>
    <message>
        <source>Pages: %1 · Figures: %2 · Tables: %3</source>
        <translation>%1 页 · %2 幅图 · %3 张表</translation>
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
    <name>plumbline::SheetsTab</name>
    <message>
        <source>The first rows and columns. Rows in bold were taken as headings.</source>
        <translation>前几行和前几列。加粗的行被当作表头。</translation>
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
        <source>Acknowledge…</source>
        <translation>确认…</translation>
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
        <source>Record that you have seen the selected point&apos;s finding, with a note for the report.</source>
        <translation>记录您已查看所选测点的结论，并附上写入报告的备注。</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>限值…</translation>
    </message>
    <message>
        <source>Set fixed limits on the selected point&apos;s readings.</source>
        <translation>为所选测点的测值设定固定限值。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Judge as of that day</source>
        <translation>按该日评判</translation>
    </message>
    <message>
        <source>Adopt a model, with the button above, to judge this point&apos;s readings against it.</source>
        <translation>请用上方的按钮采用模型，以评判该测点的测值。</translation>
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
        <source>The status stays as it is, and the note goes in the report.</source>
        <translation>状态保持不变，备注将写入报告。</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Acknowledge a finding</source>
        <translation>确认结论</translation>
    </message>
    <message>
        <source>Limits of %1</source>
        <translation>%1 的限值</translation>
    </message>
    <message>
        <source>A single reading beyond a limit is an alert, whatever the model says. Limits apply to daily means, after the offsets of replaced sensors are removed.</source>
        <translation>只要有一个测值超限即报警，与模型无关。限值针对扣除仪器更换偏移量后的日平均值。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Set limits</source>
        <translation>设定限值</translation>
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
        <source>The model learns from every reading up to this day, and judges those after it.</source>
        <translation>模型从截至该日的全部测值学习，并评判其后的测值。</translation>
    </message>
    <message>
        <source>Check the last two years, refit, and freeze the model.</source>
        <translation>检查最近两年，重新拟合并固定模型。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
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
        <source>Surveillance judges each new reading against a frozen model of the point. Fit one to every point of the dam, or choose one of your runs above.</source>
        <translation>安全监控用测点的固定模型评判每个新测值。可为全坝测点拟合模型，或在上方选择已有的计算。</translation>
    </message>
    <message>
        <source>Recommended, for the whole dam</source>
        <translation>推荐方案，用于全坝</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is adopted yet: at %n point(s) the new model could take a movement for normal.</source>
        <translation>
            <numerusform>尚未采用：有 %n 个测点的新模型可能把异常变形当作正常。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
    <message>
        <source>Departures that would be absorbed</source>
        <translation>将被吸收的偏离</translation>
    </message>
    <message>
        <source>The last two years were judged by models fitted before them. Adopting now makes these departures part of what is normal. If they are not, cancel and calibrate until an earlier day.</source>
        <translation>最近两年的测值已用此前拟合的模型评判。现在采用，会把这些偏离视为正常。若并非正常，请取消，并率定至更早的日期。</translation>
    </message>
    <message>
        <source>Acknowledge and adopt</source>
        <translation>确认并采用</translation>
    </message>
    <message>
        <source>Adopt models</source>
        <translation>采用模型</translation>
    </message>
    <message numerus="yes">
        <source>The models are adopted, with %n remark(s) on points that were left out or that departed and came back.</source>
        <translation>
            <numerusform>模型已采用，另有 %n 条关于被略去或曾偏离后恢复的测点的说明。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show…</source>
        <translation>显示…</translation>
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
        <source>Air (°C)</source>
        <translation>气温 (°C)</translation>
    </message>
    <message>
        <source>The mean air temperature of the week up to the date.</source>
        <translation>截至该日一周的平均气温。</translation>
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
