import { Button, FileButton, Text } from "@mantine/core";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { showError } from "../../api/errors";
import { t } from "../../messages";

const SCAN_INTERVAL_MS = 150;
/** An image is scaled down to at most this many pixels wide before it is decoded. */
const MAX_IMAGE_WIDTH = 1600;

async function decodeImage(
  picture: CanvasImageSource,
  width: number,
  height: number,
  effort?: number,
): Promise<string> {
  const { decodeQR } = await import("qr/decode.js");
  const scale = Math.min(1, MAX_IMAGE_WIDTH / width);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext("2d")!;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height), { effort, timeLimit: effort });
}

/** Reads a QR code with the camera. Browsers allow the camera only over https, so the user can also supply a photo. */
export function Scanner({ onScan }: { onScan: (text: string) => void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [hasCamera, setHasCamera] = useState(true);
  const found = useEffectEvent(onScan);

  useEffect(() => {
    let isUnmounted = false;
    async function scanCamera(element: HTMLVideoElement): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      if (!isUnmounted) element.srcObject = stream;
      let text: string | null = null;
      while (!isUnmounted && text === null) {
        await new Promise((done) => setTimeout(done, SCAN_INTERVAL_MS));
        text = await decodeImage(element, element.videoWidth, element.videoHeight).catch(() => null);
      }
      stream.getTracks().forEach((track) => track.stop());
      if (!isUnmounted && text !== null) found(text);
    }
    scanCamera(video.current!).catch(() => setHasCamera(false));
    return () => void (isUnmounted = true);
  }, []);

  function readPhoto(file: File | null): void {
    if (!file) return;
    createImageBitmap(file)
      .then((photo) => decodeImage(photo, photo.width, photo.height, Infinity))
      .then(onScan, () => showError(t.directory.noCode));
  }
  return (
    <>
      {hasCamera ? (
        <video ref={video} aria-label={t.directory.camera} autoPlay muted playsInline style={{ maxHeight: "50dvh" }} />
      ) : (
        <Text c="dimmed">{t.directory.noCamera}</Text>
      )}
      <FileButton accept="image/*" capture="environment" onChange={readPhoto}>
        {(props) => (
          <Button variant="default" {...props}>
            {t.directory.photo}
          </Button>
        )}
      </FileButton>
    </>
  );
}
