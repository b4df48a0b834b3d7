import { useQuery } from "@apollo/client/react";
import { Alert, Checkbox, NativeSelect, Progress, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  type CardReveal,
  type VideoFragment,
  VideoUpdatedDocument,
  RenderVideoDocument,
  type VideoFormat,
  VideoFormatsDocument,
  type VideoShape,
} from "../../api/generated";
import { useAction } from "../../api/useAction";
import { useLive } from "../../api/useLive";
import { t } from "../../messages";
import { sameOriginUrl } from "../../ui/files";
import { selectOptions, type Fields, Form } from "../../ui/Form";
import { DownloadOrShare } from "../../ui/DownloadOrShare";

const SPEEDS = [0.5, 1, 1.5, 2];
const messages = t.video;

/** The form that renders a video of a hand. `latest` is the URL of the hand's last video, if it has one. */
export function VideoMaker({
  handId,
  title,
  latest,
}: {
  handId: string;
  title: string;
  latest: string | null;
}): ReactNode {
  const formats = useQuery(VideoFormatsDocument).data?.videoFormats ?? ["MP4"];
  const [request] = useAction(RenderVideoDocument, { skipsRefetch: true });
  const [video, setVideo] = useState<VideoFragment>();

  async function submit({ text, has, number }: Fields): Promise<void> {
    const options = {
      shape: text("shape") as VideoShape,
      format: text("format") as VideoFormat,
      speed: number("speed")!,
      heroCards: text("heroCards") as CardReveal,
      titleCard: has("titleCard"),
      equities: has("equities"),
      watermark: text("watermark").trim() || null,
    };
    const data = await request({ id: handId, options });
    if (data) setVideo(data.handExportVideo?.export);
  }
  return (
    <Stack>
      <Form submit={messages.make} onSubmit={submit}>
        <SimpleGrid cols={2} spacing="xs">
          <NativeSelect name="shape" label={messages.shape} data={selectOptions(messages.shapes)} />
          <NativeSelect
            name="format"
            label={messages.format}
            data={formats.map((value) => ({ value, label: messages.formats[value] }))}
          />
          <NativeSelect
            name="speed"
            label={messages.speed}
            data={SPEEDS.map((it) => ({ value: String(it), label: t.general.playback.times(it) }))}
            defaultValue="1"
          />
          <NativeSelect name="heroCards" label={messages.heroCards} data={selectOptions(t.hand.sharing.reveal)} />
        </SimpleGrid>
        <TextInput name="watermark" label={messages.watermark} maxLength={40} />
        <Checkbox name="titleCard" label={messages.titleCard} defaultChecked />
        <Checkbox name="equities" label={messages.equities} />
      </Form>
      {video ? (
        <VideoProgress key={video.id} video={video} title={title} />
      ) : (
        latest && <Video url={latest} title={title} />
      )}
    </Stack>
  );
}

function VideoProgress({ video, title }: { video: VideoFragment; title: string }): ReactNode {
  const [{ status, progress, url, posterUrl, failure }, setLatest] = useState(video);
  useLive(VideoUpdatedDocument, { id: video.id }, { onData: (data) => setLatest(data.exportUpdated) });
  if (failure)
    return (
      <Alert color="red" title={messages.status.FAILED}>
        {failure}
      </Alert>
    );
  return (
    <>
      <Text size="sm" role="status">
        {messages.status[status]}
      </Text>
      {url ? (
        <Video url={url} poster={posterUrl} title={title} />
      ) : (
        <Progress value={Math.round(progress * 100)} size="lg" aria-label={messages.progress} />
      )}
    </>
  );
}

export function Video({ url, poster, title }: { url: string; poster?: string | null; title: string }): ReactNode {
  return (
    <Stack gap="sm">
      <DownloadOrShare
        url={url}
        name={url.slice(url.lastIndexOf("/") + 1)}
        label={messages.download}
        shareData={{ title }}
      />
      <video
        src={sameOriginUrl(url)}
        poster={poster ? sameOriginUrl(poster) : undefined}
        aria-label={title}
        controls
        muted
        playsInline
        preload="metadata"
        width="100%"
      />
    </Stack>
  );
}
